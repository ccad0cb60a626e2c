package dev.tactus.processor.declare;

import dev.tactus.OnEnter;
import dev.tactus.OnExit;
import dev.tactus.RunOn;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Trigger;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.model.trait.Place;
import dev.tactus.processor.source.SourceClass;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Reads {@code @Phase}, {@code @RunOn}, {@code @OnEnter} and {@code @OnExit}, of which only the first two combine. */
record PlaceReader(Symbols symbols, StateReader states, Problems problems) {
    Place read(TraitReader.Use use) {
        List<Mirror> given = use.mirrors();
        Site site = given.get(0).site();
        Consumer<Declared.Mention> here =
                mention -> use.mentions().accept(new Declared.Mention(mention.kind(), mention.type(), site));
        Place place = readOne(given.get(0), here);
        for (Mirror next : given.subList(1, given.size())) {
            List<Declared.Mention> more = new ArrayList<>();
            Place other = readOne(next, more::add);
            boolean queues = place.phase() != null
                    && other.trigger() != null
                    && other.trigger().event() != null;
            if (queues && next.element() instanceof SourceClass type && symbols.isPhase(type)) {
                problems.accept(next.problem(Tag.CONFLICT)
                        .cause("would queue events for a phase, but only systems have queues.")
                        .fix("Remove @Phase or @RunOn, or put both on each system."));
                return Place.refused(site);
            } else if (queues) {
                place = new Place(place.phase(), other.trigger(), site);
                more.forEach(here);
            } else if (place.isGiven()
                    && other.isGiven()
                    && (place.phase() == null || !place.phase().equals(other.phase()))) {
                problems.accept(next.problem(Tag.CONFLICT)
                        .cause("gives it a second place, beside that of its "
                                + given.get(0).name() + ".")
                        .fix("Keep one, and call the method from a second system if it must run in both."));
                return Place.refused(site);
            }
        }
        return place.isGiven() ? place : Place.refused(site);
    }

    private Place readOne(Mirror mirror, Consumer<Declared.Mention> mentions) {
        if (mirror.is(OnEnter.class) || mirror.is(OnExit.class)) {
            Trigger.Kind kind = mirror.is(OnEnter.class) ? Trigger.Kind.ENTER : Trigger.Kind.EXIT;
            return states.named(mirror, mentions).stream()
                    .map(state -> new Place(null, new Trigger(kind, state.className()), mirror.site()))
                    .findFirst()
                    .orElse(Place.NONE);
        }
        for (SourceClass type : mirror.types("value", problems)) {
            if (symbols.isPhase(type)) {
                mentions.accept(new Declared.Mention(Declared.Mention.Kind.PHASE, type, mirror.site()));
                return new Place(type.className(), null, mirror.site());
            }
            if (states.isStateOrMachine(type)) {
                problems.accept(mirror.problem(Tag.INVALID_STATE)
                        .cause("names %s, which is a state or a machine, and no event.", type)
                        .fix("Use @OnEnter to run once when a state begins, or @InState to run while it lasts."));
                return Place.NONE;
            }
            if (mirror.is(RunOn.class)) {
                mentions.accept(new Declared.Mention(Declared.Mention.Kind.EVENT, type, mirror.site()));
                return new Place(null, new Trigger(Trigger.Kind.EVENT, type.className()), mirror.site());
            }
            problems.accept(PhaseReader.notAPhase(mirror, type));
        }
        return Place.NONE;
    }
}
