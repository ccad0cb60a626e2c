package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the root of a schedule: a class, record or interface. For {@code Game} the processor writes {@code
 * GameDispatcher} in the same package, or {@code Outer_GameDispatcher} if it is nested.
 *
 * <p>The root's accessible fields, record components and, for an interface, accessors are the <em>resources</em>
 * that systems take as parameters. Final fields and components are read once, and the rest at each call.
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
     */
    Class<?>[] exclude() default {};

    /** Overrides of fixed steps and intervals. */
    Rate[] rates() default {};

    /** Event classes to accept although no system names them. */
    Class<?>[] events() default {};

    /**
     * What takes code at run time: phases, through {@code bind} and {@code connect}, and event classes, through {@code
     * subscribe}.
     */
    Class<?>[] open() default {};

    /** What happens when a system throws. */
    ErrorPolicy onError() default ErrorPolicy.PROPAGATE;

    /** Adds the hooks for listeners, profiling and stepping. Without it, the dispatcher has no trace of them. */
    boolean instrument() default false;

    /**
     * Makes the dispatcher a {@code SaveableDispatcher}. Each resource, and each class with a system or codec whose
     * fields hold state, must then be {@code Saveable}, or be listed in {@link #unsaved}.
     */
    boolean saveable() default false;

    /** The types, with their subtypes, that a save leaves out on purpose and a restore leaves alone. */
    Class<?>[] unsaved() default {};
}
