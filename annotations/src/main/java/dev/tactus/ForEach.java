package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Calls the system for every element of the resource that holds this parameter's type: an array, a {@code Population},
 * an {@code Iterable}, or any type with {@code get(int)} and a {@code size} method or field. A map is none of these. Of
 * a population it sees just the members that are due, and its {@code dt} and {@code FrameTime} are each member's own.
 *
 * <p>Lists go by index, as do the indexed containers of libGDX, Ashley, artemis-odb and Fleks. Any other
 * {@code Iterable} is walked as a {@code for} loop would walk it, or copied first for a parallel system. One that lacks
 * {@code get(int)} and {@code size}, such as a set, is chosen only by {@link From} or if nothing else fits. A type that
 * is not {@code Iterable} is asked for 0 up to {@code size - 1}.
 *
 * <p>A serial loop that goes by index never passes over an element because another was removed. It visits elements that
 * are appended, and goes on with what is left after a removal or a clear. An element that takes the slot of the current
 * one is first visited in the next pass. If elements that it has visited are removed and it can no longer tell its
 * place, it throws an {@link IllegalStateException} that names {@code Deferred}.
 *
 * <p>An iterator that reuses one object for all its elements, as HPPC's do, keeps a parallel loop on one thread. The
 * {@code values()} of a libGDX map serve for one loop only, so give the root {@code () -> map.values()}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface ForEach {}
