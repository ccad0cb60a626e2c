/**
 * The annotations that describe a schedule. Start at {@link dev.tactus.Schedule}.
 *
 * <p>A <em>system</em> is a {@code void} method that carries an annotation which places, orders, times or gates it.
 * Such an annotation on a class applies to each of its systems. All are kept in class files, so systems may come from
 * jars.
 *
 * <h2>Inheritance</h2>
 *
 * <p>Subtypes inherit a class's annotations. Constraints, conditions, {@code @InState} and {@code @Pausable} all hold,
 * wherever they stand. The nearest declaration with any of {@code @Phase}, {@code @RunOn}, {@code @OnEnter} and
 * {@code @OnExit} gives the whole place. Of any other annotation, the nearest wins.
 *
 * <ul>
 *   <li>A method that overrides a system is that system, with the same annotations. If the override has annotations of
 *       its own, they replace the overridden method's. It still keeps the place and the parameters' annotations, unless
 *       it names another place.
 *   <li>If two supertypes disagree and neither extends the other, that is a {@code conflict}, unless the class or the
 *       method has that annotation itself.
 *   <li>If a class and its subclass are both scheduled and run on one resource, a system that they share runs once, as
 *       the subclass's.
 *   <li>A phase inherits all but {@code @Pipeline} from a type that it extends, unless that type is a standard phase or
 *       another phase of the schedule.
 *   <li>An accessor of the root keeps the {@code @SerialOnly} or {@code @Shared} of the accessor that it overrides.
 * </ul>
 */
package dev.tactus;
