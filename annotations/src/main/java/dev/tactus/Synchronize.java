package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Commits what the {@link Parallel} systems of the same class computed or, in a {@link Chain}, those above it. It runs
 * after them, on the calling thread.
 *
 * <p>It is skipped if none of them ran in this frame, or if one failed as a whole. Any throw is such a failure, except
 * an exception from a {@link ForEach} element that the {@link ErrorPolicy} catches: the work of the other elements is
 * then still committed.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface Synchronize {}
