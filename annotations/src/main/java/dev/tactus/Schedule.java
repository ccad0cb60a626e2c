package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the root of a schedule: a class, record or interface. For {@code Game} the processor writes {@code
 * GameDispatcher} in the same package, or {@code Outer_GameDispatcher} if it is nested. The dispatcher is public if the
 * root is.
 *
 * <p>The root's accessible fields, record components and, for an interface, accessors are the <em>resources</em> that
 * systems take as parameters, by the rules of {@link From}. Final fields and components are read once, and the rest at
 * each call.
 *
 * <p>The root's own systems follow all others, unless the root is in its own list. Its plain {@code run} or {@code
 * update} is a system only if it is in that list.
 *
 * <h2>Instances</h2>
 *
 * <p>A system that is not static runs on the root's resource of its class, or else on the class's {@code static final
 * INSTANCE} or only enum constant. Failing those, the dispatcher builds an instance, and closes it in the end if it is
 * {@link AutoCloseable}.
 *
 * <p>It uses the longest constructor that it can fill, and passes over one that takes what the root plainly does not
 * offer. So that a shorter constructor hides no mistake, it is an error if a longer one cannot be filled though its
 * parameters are annotated, are ambiguous, or fit a constant or a private field.
 *
 * <p>The dispatcher never builds a subclass of the root, an engine's system, or a class that the root keeps in a field
 * which the dispatcher cannot read. Nor does it build a class with state if the game plainly has an object of it. A
 * field is state unless it is {@code transient}, or is final and holds a primitive, a string, an enum or something that
 * the constructor takes. The game has such an object if:
 *
 * <ul>
 *   <li>the root reaches the class or a subclass through fields, elements or type arguments;
 *   <li>the class keeps one of itself in a static field; or
 *   <li>the constructor takes nothing, and the root reaches a superclass or has a resource that is declared as one of
 *       the class's interfaces.
 * </ul>
 *
 * <p>The JDK's types and fields do not count for this.
 *
 * <h2>What never runs</h2>
 *
 * <p>A system that no schedule of the compilation runs or excludes gets an {@code unscheduled} warning, unless the
 * compilation has no root. These get the warning too:
 *
 * <ul>
 *   <li>a subclass that inherits systems, unless it may be the class of a resource that they run on;
 *   <li>a plain {@code run} or {@code update} in a phase, or in a class whose annotated methods are its systems;
 *   <li>any plain {@code run} or {@code update}, if no schedule has a system;
 *   <li>a pipeline, or an annotated phase or bundle, that no schedule has;
 *   <li>a {@link Chain} that orders nothing;
 *   <li>an annotated parameter of a method that no dispatcher calls;
 *   <li>an annotation in a local or anonymous class, an enum constant's body, a lambda or a compact source file.
 *       Finding these needs javac's syntax trees, which ecj does not have.
 * </ul>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Schedule {
    /** System classes, phases and bundles, in insertion order. What is reached twice keeps its first position. */
    Class<?>[] value() default {};

    /**
     * Packages whose annotated systems follow the list, each by class name. Sub-packages are not searched. With
     * neither this nor {@link #value}, the root's own package.
     */
    String[] packages() default {};

    /** The phase that {@code frame(dt)} runs. Left out, it is {@code StandardFrame}. */
    Class<? extends PhaseType> frame() default PhaseType.class;

    /**
     * Classes, bundles and phases to leave out, with all they hold. An interface or abstract class stands for its
     * subtypes. This applies after sorting, so the rest keep their order. It also stops those of a host's systems that
     * are not listed.
     *
     * <p>The dispatcher's {@code run}, {@code setEnabled}, {@code setInterval} and {@code bind} do nothing for a target
     * that is excluded or empty.
     */
    Class<?>[] exclude() default {};

    /** Overrides of fixed steps and intervals. */
    Rate[] rates() default {};

    /** Event classes to accept although no system handles or sends them. */
    Class<?>[] events() default {};

    /**
     * What takes code at run time: phases, through {@code bind} and {@code connect}, and event classes, through {@code
     * subscribe}.
     */
    Class<?>[] open() default {};

    /** What happens when a system throws. */
    ErrorPolicy onError() default ErrorPolicy.PROPAGATE;

    /**
     * Makes the dispatcher {@code Instrumented}, which listeners, the profiler and the inspector attach to. Without it,
     * the dispatcher has no trace of their hooks.
     */
    boolean instrument() default false;

    /**
     * Makes the dispatcher a {@code SaveableDispatcher}. Each resource, other than a codec, {@code Workers} or a
     * {@code GameLoop}, must then be {@code Saveable}, be kept in a class that is, or be listed in {@link #unsaved}.
     * The root, a codec, and a class with a system or condition must be {@code Saveable} or listed if a field of theirs
     * holds state, unless that field's type is listed.
     *
     * <p>A field <em>holds state</em> if it is not final, even if it is private or static. A final instance field does
     * too, unless it is a primitive, a string or an enum, or the dispatcher passes its type to the constructor.
     * Kotlin's files, objects and companions are checked alike.
     *
     * <p>These never count: a {@code transient} field, a dispatcher, and a final resource in a codec or hosted system.
     * In a hosted system, nor do the engine's own fields, or its mappers, families and systems.
     */
    boolean saveable() default false;

    /**
     * The types, with their subtypes, that a save leaves out on purpose and a restore leaves alone.
     *
     * <p>Waiting events of such a type count as input, and stay behind the restored ones.
     */
    Class<?>[] unsaved() default {};
}
