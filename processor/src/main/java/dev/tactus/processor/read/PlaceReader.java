package dev.tactus.processor.read;

import com.palantir.javapoet.ClassName;
import dev.tactus.OnEnter;
import dev.tactus.OnExit;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.processor.model.Place;
import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Tag;
import dev.tactus.processor.model.Trigger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** Reads {@code @Phase}, {@code @RunOn}, {@code @OnEnter} and {@code @OnExit}, of which only the first two combine. */
final class PlaceReader {
    private final Symbols symbols;
    private final StateReader states;
    private final Consumer<Problem> problems;

    PlaceReader(Symbols symbols, StateReader states, Consumer<Problem> problems) {
        this.symbols = symbols;
        this.states = states;
        this.problems = problems;
    }

    Place read(Element element, Consumer<Declared.Mention> mentions) {
        List<Mirror> given = Stream.of(Phase.class, RunOn.class, OnEnter.class, OnExit.class)
                .flatMap(type -> Mirror.find(element, type).stream())
                .toList();
        if (given.isEmpty()) {
            return Place.NONE;
        }
        Site site = given.get(0).site();
        Consumer<Declared.Mention> here =
                mention -> mentions.accept(new Declared.Mention(mention.kind(), mention.type(), site));
        Place place = readOne(given.get(0), here);
        for (Mirror next : given.subList(1, given.size())) {
            List<Declared.Mention> more = new ArrayList<>();
            Place other = readOne(next, more::add);
            boolean queues = place.phase() != null
                    && other.trigger() != null
                    && other.trigger().event() != null;
            if (queues && element instanceof TypeElement type && symbols.isPhase(type)) {
                problems.accept(next.problem(
                        Tag.CONFLICT,
                        "would queue events for a phase, but only systems have queues.",
                        "Remove @Phase or @RunOn, or put both on each system."));
                return Place.refused(site);
            } else if (queues) {
                place = new Place(place.phase(), other.trigger(), site);
                more.forEach(here);
            } else if (place.isGiven()
                    && other.isGiven()
                    && (place.phase() == null || !place.phase().equals(other.phase()))) {
                problems.accept(next.problem(
                        Tag.CONFLICT,
                        "gives it a second place, beside that of its "
                                + given.get(0).name() + ".",
                        "Keep one, and call the method from a second system if it must run in both."));
                return Place.refused(site);
            }
        }
        return place.isGiven() ? place : Place.refused(site);
    }

    private Place readOne(Mirror mirror, Consumer<Declared.Mention> mentions) {
        if (mirror.is(OnEnter.class) || mirror.is(OnExit.class)) {
            Trigger.Kind kind = mirror.is(OnEnter.class) ? Trigger.Kind.ENTER : Trigger.Kind.EXIT;
            return states.named(mirror, mentions).stream()
                    .map(state -> new Place(null, new Trigger(kind, ClassName.get(state)), mirror.site()))
                    .findFirst()
                    .orElse(Place.NONE);
        }
        for (TypeElement type : mirror.types("value", problems)) {
            if (symbols.isPhase(type)) {
                mentions.accept(new Declared.Mention(Declared.Mention.Kind.PHASE, type, mirror.site()));
                return new Place(ClassName.get(type), null, mirror.site());
            }
            if (mirror.is(RunOn.class)) {
                mentions.accept(new Declared.Mention(Declared.Mention.Kind.EVENT, type, mirror.site()));
                return new Place(null, new Trigger(Trigger.Kind.EVENT, ClassName.get(type)), mirror.site());
            }
            problems.accept(PhaseReader.notAPhase(mirror, type));
        }
        return Place.NONE;
    }
}
