package dev.tactus.processor.report;

import com.google.gson.stream.JsonWriter;
import com.palantir.javapoet.ClassName;
import dev.tactus.processor.declare.Descriptions;
import dev.tactus.processor.model.Around;
import dev.tactus.processor.model.Captions;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Trigger;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.model.trait.BudgetTrait;
import dev.tactus.processor.model.trait.ConditionTrait;
import dev.tactus.processor.model.trait.Constraint;
import dev.tactus.processor.model.trait.StateTrait;
import dev.tactus.processor.model.trait.Timer;
import dev.tactus.processor.model.trait.Traits;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the fields of a system or phase, less those that have their default. */
final class MemberJson {
    private final Plan plan;
    private final JsonWriter json;
    private final ValueJson values;

    MemberJson(Plan plan, JsonWriter json) {
        this.plan = plan;
        this.json = json;
        this.values = new ValueJson(json);
    }

    /** {@code section} is the number of a parallel system's section, from 1 in each group. */
    void write(Member member, @Nullable PhaseNode parent, Trigger group, int section) throws IOException {
        json.name("id").value(member.id());
        json.name("name").value(member.name());
        json.name("kind").value(member instanceof PhaseNode ? "phase" : "system");
        text("parent", parent == null ? "" : parent.id());
        description(member);
        place(member, parent, group);
        traits(member.traits());
        if (member instanceof SystemMethod system) {
            system(system, section);
        } else {
            phase((PhaseNode) member);
        }
        badges(Badge.of(member, plan));
    }

    /** The method that an engine calls is often the engine's own, so the user's class describes a hosted system. */
    private void description(Member member) throws IOException {
        Site site = member instanceof SystemMethod system
                ? system.hostedEntry().map(Value.Hosted::site).orElse(system.site())
                : member.site();
        String file = Descriptions.file(site);
        String own = file.equals(Descriptions.file(member.site())) ? Descriptions.summary(member.site()) : "";
        text("source", file);
        text("doc", own.isEmpty() ? Descriptions.summary(site) : own);
    }

    private void badges(List<Badge> badges) throws IOException {
        if (!badges.isEmpty()) {
            json.name("badges").beginArray();
            for (Badge badge : badges) {
                json.beginObject().name("kind").value(Captions.word(badge.kind()));
                json.name("text").value(badge.text()).endObject();
            }
            json.endArray();
        }
    }

    /** Which of the rules of place gave it its parent. */
    private void place(Member member, @Nullable PhaseNode parent, Trigger group) throws IOException {
        if (parent == null && group.isOnePhase()) {
            place("top", Site.NONE);
        } else if (member instanceof PhaseNode
                && parent != null
                && parent.pipeline().contains(member.type())) {
            place("pipeline", parent.pipelineSite());
        } else if (member.traits().place().isGiven()) {
            place("annotation", member.traits().place().site());
        } else {
            for (Constraint constraint : member.traits().constraints()) {
                if (constraint.namesPhase() && plan.schedule().phases().containsKey(constraint.target())) {
                    place("constraint", constraint.site());
                    return;
                }
            }
            place("default", Site.NONE);
        }
    }

    private void place(String rule, Site site) throws IOException {
        json.name("place").beginObject().name("rule").value(rule);
        text("declaration", Descriptions.declaration(site));
        text("source", Descriptions.file(site));
        json.endObject();
    }

    private void traits(Traits traits) throws IOException {
        if (traits.priority() != 0) {
            json.name("priority").value(traits.priority());
        }
        flag("pausable", traits.pausable());
        if (traits.timer() != null) {
            timer(traits.timer());
        }
        if (traits.budget() != null) {
            budget(traits.budget());
        }
        gates(traits);
    }

    private void timer(Timer timer) throws IOException {
        json.name("timer").beginObject();
        if (timer instanceof Timer.FixedStep step) {
            number("hz", step.hz());
            if (step.maxSteps() != 0) {
                json.name("maxSteps").value(step.maxSteps());
            }
        } else if (timer instanceof Timer.Interval interval) {
            if (interval.inFrames()) {
                json.name("frames").value((int) interval.length());
            } else {
                number("seconds", interval.length());
            }
            flag("immediately", interval.immediately());
            if (interval.offset() != 0) {
                number("offset", interval.offset());
            }
        }
        json.endObject();
    }

    private void budget(BudgetTrait budget) throws IOException {
        json.name("budget").beginObject();
        number(
                budget.members() > 0 ? "members" : "seconds",
                budget.members() > 0 ? budget.members() : budget.seconds());
        json.endObject();
    }

    private void gates(Traits traits) throws IOException {
        text("toggle", traits.toggle().map(toggle -> toggle.on() ? "on" : "off").orElse(""));
        if (!traits.inStates().isEmpty()) {
            json.name("states").beginArray();
            for (StateTrait.AnyState gate : traits.inStates()) {
                json.beginArray();
                for (ClassName state : gate.states()) {
                    json.value(Wording.name(state));
                }
                json.endArray();
            }
            json.endArray();
        }
        if (!traits.conditions().isEmpty()) {
            json.name("conditions").beginArray();
            for (ConditionTrait.Condition condition : traits.conditions()) {
                json.beginObject().name("method").value(condition.call().name());
                json.name("runsOn").value(condition.runsOn()).endObject();
            }
            json.endArray();
        }
    }

    private void system(SystemMethod system, int section) throws IOException {
        text("mode", system.mode() == SystemMethod.Mode.SERIAL ? "" : Captions.word(system.mode()));
        flag("hosted", system.call().receiver() instanceof Value.Hosted);
        if (system.mode() == SystemMethod.Mode.PARALLEL) {
            json.name("section").value(section);
        }
        if (system.queuedEvent() != null) {
            json.name("queues").beginObject();
            json.name("type").value(system.queuedEvent().canonicalName());
            json.name("name").value(Wording.name(system.queuedEvent())).endObject();
        }
        values.write(system.call());
    }

    private void phase(PhaseNode phase) throws IOException {
        flag("empty", !plan.live().contains(phase));
        flag("open", plan.schedule().isOpen(phase));
        arounds("aroundWhole", plan.aroundsOfWhole(phase));
        arounds("around", plan.aroundsWithin(List.of(phase)));
    }

    private void arounds(String name, List<Around> arounds) throws IOException {
        if (!arounds.isEmpty()) {
            json.name(name).beginArray();
            for (Around around : arounds) {
                json.value(around.call().name());
            }
            json.endArray();
        }
    }

    private void text(String name, String value) throws IOException {
        if (!value.isEmpty()) {
            json.name(name).value(value);
        }
    }

    private void flag(String name, boolean value) throws IOException {
        if (value) {
            json.name(name).value(true);
        }
    }

    /** A rate that is not finite has its own error, and JSON has no way to write it. */
    private void number(String name, double value) throws IOException {
        json.name(name).jsonValue(Double.isFinite(value) ? Captions.number(value) : null);
    }
}
