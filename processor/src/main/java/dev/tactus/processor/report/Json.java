package dev.tactus.processor.report;

import static java.util.stream.Collectors.groupingBy;

import com.google.gson.FormattingStyle;
import com.google.gson.stream.JsonWriter;
import com.palantir.javapoet.ClassName;
import dev.tactus.processor.declare.Descriptions;
import dev.tactus.processor.model.Captions;
import dev.tactus.processor.model.EventType;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Machine;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Ordering;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Step;
import dev.tactus.processor.model.Trigger;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.order.Fingerprints;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a plan as JSON, with a line for each member and each ordering. The page is drawn from the same text. */
final class Json {
    /** Rises when a field goes or changes its meaning, and not when one is added. */
    private static final int VERSION = 1;

    private final Plan plan;
    private final StringWriter text = new StringWriter();
    private final JsonWriter json = new JsonWriter(text);

    private final MemberJson fields;

    /** How many sections the present group has had. */
    private int sections;

    private Json(Plan plan) {
        this.plan = plan;
        this.fields = new MemberJson(plan, json);
    }

    static String write(Plan plan, List<Link> links, List<Problem> errors) throws IOException {
        return new Json(plan).write(links, errors);
    }

    private String write(List<Link> links, List<Problem> errors) throws IOException {
        json.setFormattingStyle(FormattingStyle.PRETTY);
        json.beginObject();
        header();
        if (errors.isEmpty()) {
            json.name("fingerprint").value(Fingerprints.of(plan));
        } else {
            errors(errors);
            cycles();
        }
        machines();
        events();
        groups();
        json.name("orderings").beginArray();
        for (Link link : links) {
            link(link);
        }
        json.endArray().endObject();
        return text.append('\n').toString();
    }

    private void header() throws IOException {
        Schedule schedule = plan.schedule();
        json.name("format").value("tactus-schedule");
        json.name("version").value(VERSION);
        json.name("dispatcher").value(schedule.root().dispatcher().canonicalName());
        json.name("root").value(schedule.root().name().canonicalName());
        json.name("onError").value(Captions.word(schedule.onError()));
        json.name("instrument").value(schedule.instrument());
        if (plan.shuffle().isPresent()) {
            // A string, since JavaScript's numbers cannot hold every long.
            json.name("shuffle").value(Long.toString(plan.shuffle().getAsLong()));
        }
    }

    private void machines() throws IOException {
        if (plan.schedule().machines().isEmpty()) {
            return;
        }
        json.name("machines").beginArray();
        for (Machine machine : plan.schedule().machines()) {
            json.beginObject().name("id").value(machine.type().canonicalName());
            json.name("name").value(Wording.name(machine.type()));
            texts("states", machine.states().stream().map(ClassName::canonicalName));
            texts("stateNames", machine.states().stream().map(Wording::name));
            if (machine.parent() != null) {
                json.name("within").value(machine.parent().canonicalName());
            }
            json.endObject();
        }
        json.endArray();
    }

    private void events() throws IOException {
        Schedule schedule = plan.schedule();
        json.name("events").beginArray();
        for (EventType event : schedule.events().values()) {
            beginLine();
            json.name("type").value(event.name().canonicalName());
            json.name("name").value(Wording.name(event.name()));
            json.name("open").value(schedule.open().contains(event.name()));
            texts(
                    "supertypes",
                    schedule.eventsAbove(event).map(ClassName::canonicalName).sorted());
            endLine();
        }
        json.endArray();
    }

    private void groups() throws IOException {
        json.name("groups").beginArray();
        for (Group group : plan.groups()) {
            json.beginObject();
            json.name("kind").value(Captions.word(group.trigger().kind()));
            json.name("type").value(group.trigger().type().canonicalName());
            json.name("name").value(Wording.name(group.trigger().type()));
            json.name("members").beginArray();
            sections = 0;
            members(group.steps(), null, group.trigger());
            json.endArray().endObject();
        }
        json.endArray();
    }

    /** A flat list, in which each phase comes before what it holds. */
    private void members(List<Step> steps, @Nullable PhaseNode parent, Trigger group) throws IOException {
        for (Step step : steps) {
            sections += step instanceof Step.Section ? 1 : 0;
            for (Member member : step.own()) {
                beginLine();
                fields.write(member, parent, group, sections);
                endLine();
            }
            if (step instanceof Step.Block block) {
                members(block.steps(), block.phase(), group);
            }
        }
    }

    private void link(Link link) throws IOException {
        beginLine();
        ids("first", link.first());
        ids("second", link.second());
        Ordering.Origin origin = link.example().origin();
        json.name("origin").value(origin == Ordering.Origin.LIST ? "chain" : Captions.word(origin));
        json.name("declaration").value(link.example().declaration());
        json.name("source").value(Descriptions.file(link.example().site()));
        endLine();
    }

    private void errors(List<Problem> errors) throws IOException {
        Map<Site, List<Member>> members = plan.members()
                .filter(member -> member.site().element() != null)
                .collect(groupingBy(member -> Descriptions.declarationOf(member.site())));
        json.name("errors").beginArray();
        for (Problem error : errors) {
            beginLine();
            json.name("message").value(error.message());
            ids("members", members.getOrDefault(Descriptions.declarationOf(error.site()), List.of()));
            endLine();
        }
        json.endArray();
    }

    private void cycles() throws IOException {
        json.name("loops").beginArray();
        for (List<Ordering> loop : plan.cycles()) {
            json.beginArray();
            for (Ordering ordering : loop) {
                link(new Link(ordering, List.of(ordering.first()), List.of(ordering.second())));
            }
            json.endArray();
        }
        json.endArray();
    }

    private void ids(String name, List<Member> members) throws IOException {
        texts(name, members.stream().map(Member::id));
    }

    private void texts(String name, Stream<String> texts) throws IOException {
        json.name(name).beginArray();
        for (String each : texts.toList()) {
            json.value(each);
        }
        json.endArray();
    }

    private void beginLine() throws IOException {
        json.beginObject().setFormattingStyle(FormattingStyle.COMPACT);
    }

    private void endLine() throws IOException {
        json.endObject().setFormattingStyle(FormattingStyle.PRETTY);
    }
}
