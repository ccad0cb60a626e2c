package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Starts a system on another thread while the frame goes on, and joins it before {@code frame} or {@code run} returns.
 * It may share no resource with a later system, unless that is {@link Shared}.
 *
 * <p>Its thread is a daemon of its own, named {@code tactus-overlap-}<i>n</i>, and its {@code FrameTime} stays as it
 * was when it started. Several are joined in the order that they started, however the call ends.
 *
 * <p>It is joined earlier if any of these comes next: another step of its fixed step, a second firing of its event, or
 * a frame that a handler runs. Unless it takes only what is {@link Shared}, it is also joined before a task, a callback
 * or a system of a host.
 *
 * <p>An overlapped handler and a later handler may take one event only if neither marks it {@link Writes}. Write to the
 * event in an earlier serial handler.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface Overlapped {}
