package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Picks the resource for a parameter by name, where its type fits several or is {@code float} or {@code double}.
 *
 * <p>Without this annotation, a parameter gets the one resource that can be assigned to it. Type arguments count, and
 * so do the bounds of a generic system's type variables.
 *
 * <ul>
 *   <li>A static field of the root counts only when nothing else fits. One of a primitive type or {@code String} goes
 *       only to a parameter of its name, case and underscores aside: {@code WORLD_SEED} to {@code worldSeed}. Where a
 *       class file has no parameter names, the type decides.
 *   <li>In a handler of {@code Integer}, an {@code int} gets the event, unless it is named like a resource. A {@code
 *       Float} event needs a {@code Float} parameter, since a {@code float} is {@code dt}.
 * </ul>
 *
 * <p>These look like slips, and are errors without this annotation:
 *
 * <ul>
 *   <li>a {@code float} or {@code double} that would get {@code dt}, but is named like a field of the root, even a
 *       private one, or like a number in a resource or in the handler's event;
 *   <li>a {@code float} or {@code double} that is named {@code alpha}, or an {@code int} or {@code long} that is named {@code dt};
 *   <li>two parameters of one type that would take the same resource.
 * </ul>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface From {
    /** The name of a field, record component or accessor of the root. */
    String value();
}
