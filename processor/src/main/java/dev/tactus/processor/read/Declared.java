package dev.tactus.processor.read;

import dev.tactus.processor.model.Constraint;
import dev.tactus.processor.model.Gates;
import dev.tactus.processor.model.Place;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Timer;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * What the annotations of one class, method or phase say, whatever schedule it is in. Null means that they are silent.
 *
 * @param mode the annotation that picks a thread
 */
record Declared(
        Place place,
        List<Constraint> constraints,
        @Nullable Integer priority,
        Gates.Toggle toggle,
        List<Gates.AnyState> states,
        List<Question> questions,
        boolean pausable,
        @Nullable Timer timer,
        Site timerSite,
        @Nullable Mirror mode,
        List<Mention> mentions) {
    static final Declared NOTHING = new Declared(
            Place.NONE,
            List.of(),
            null,
            Gates.Toggle.NONE,
            List.of(),
            List.of(),
            false,
            null,
            Site.NONE,
            null,
            List.of());

    /** A condition, before its parameters have values. */
    record Question(TypeElement owner, ExecutableElement method, boolean runsOn, Mirror mirror) {}

    /** A phase, event or state that a declaration brings into its schedule. */
    record Mention(Kind kind, TypeElement type, Site site) {
        enum Kind {
            PHASE,
            EVENT,
            STATE
        }
    }

    /** Adds a nearer declaration: constraints and conditions add up, and the rest it replaces. */
    Declared then(Declared near) {
        boolean moves = near.place.isGiven() || near.place.isRefused();
        return new Declared(
                moves ? near.place : place,
                concat(constraints, near.constraints),
                near.priority != null ? near.priority : priority,
                near.toggle != Gates.Toggle.NONE ? near.toggle : toggle,
                concat(states, near.states),
                concat(questions, near.questions),
                pausable || near.pausable,
                near.timer != null ? near.timer : timer,
                near.timer != null ? near.timerSite : timerSite,
                near.mode != null ? near.mode : mode,
                concat(
                        mentions.stream()
                                .filter(mention -> !moves || !isOfPlace(mention))
                                .toList(),
                        near.mentions));
    }

    /** This declaration without its place and constraints. */
    Declared atTop() {
        return new Declared(
                Place.NONE,
                List.of(),
                priority,
                toggle,
                states,
                questions,
                pausable,
                timer,
                timerSite,
                mode,
                mentions.stream()
                        .filter(mention -> mention.kind() == Mention.Kind.STATE)
                        .toList());
    }

    /** A place that has been replaced brings nothing in. */
    private boolean isOfPlace(Mention mention) {
        return mention.site().equals(place.site());
    }

    private static <T> List<T> concat(List<T> far, List<T> near) {
        return Stream.concat(far.stream(), near.stream()).toList();
    }
}
