package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Puts a system or phase into a phase. On a method it replaces the place that its class gives.
 *
 * <p>Each system and phase has one parent, which is the first of these that it has:
 *
 * <ol>
 *   <li>the phase whose {@link Pipeline} lists it;
 *   <li>the phase that this annotation or {@link RunOn} names;
 *   <li>the event of its {@link RunOn}, or the change of state of its {@link OnEnter} or {@link OnExit};
 *   <li>the parent of a phase that its {@link After} or {@link Before} names, where naming phases of different parents
 *       is an error;
 *   <li>for a system, {@code Update}, or the frame itself if that has no {@code Update};
 *   <li>for a phase in the {@link Schedule}'s list, the frame.
 * </ol>
 *
 * <p>A phase with none of them is an {@code unplaced} error.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface Phase {
    /** The parent. */
    Class<? extends PhaseType> value();
}
