package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Overrides a {@link FixedStep} or an {@link Every} in {@link Schedule#rates}. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({})
public @interface Rate {
    /** The phase, or the class whose timed systems change. */
    Class<?> of();

    /** Runs a second. */
    double hz();
}
