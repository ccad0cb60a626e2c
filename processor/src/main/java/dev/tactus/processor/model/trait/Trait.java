package dev.tactus.processor.model.trait;

import dev.tactus.processor.model.EventType;
import java.util.List;
import java.util.stream.Stream;

/**
 * One thing that annotations say of a system or phase, such as {@code @Pausable}. Each kind is one class, which knows
 * how it merges, how reports word it, and what it adds to a fingerprint.
 */
public interface Trait {
    /** What holds where a farther declaration has a trait of this class too. Unless they add up, the nearer wins. */
    default Trait over(Trait farther) {
        return this;
    }

    /** Whether this and another of its class cannot both hold, which is a mistake if neither is nearer. */
    default boolean contradicts(Trait other) {
        return !equals(other);
    }

    /** How it changes when its member is due. Users keep these words in lock files. */
    default List<String> timingCaptions() {
        return List.of();
    }

    /** How it can switch its member off. */
    default List<String> gateCaptions() {
        return List.of();
    }

    /** How it divides the time of its member, or the empty string. Programs compare these across builds. */
    default String digest() {
        return "";
    }

    /** This trait in the group of an event. */
    default Trait withEvent(EventType event) {
        return this;
    }

    /** A trait whose declarations all hold, the farthest first. */
    interface Additive extends Trait {
        @Override
        default boolean contradicts(Trait other) {
            return false;
        }

        /** One declaration may come by two ways, and still counts once. */
        static <T> List<T> join(List<T> far, List<T> near) {
            return Stream.concat(far.stream(), near.stream().filter(item -> !far.contains(item)))
                    .toList();
        }
    }
}
