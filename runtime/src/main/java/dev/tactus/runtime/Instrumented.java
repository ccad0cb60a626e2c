package dev.tactus.runtime;

import dev.tactus.Schedule;
import java.util.List;

/**
 * The dispatcher of a schedule with {@link Schedule#instrument}: it tells listeners what it runs and skips.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface Instrumented extends Dispatcher {
    /** Every system, and every phase that holds something: the frame's in order, and then those of the other groups. */
    List<Node> nodes();

    /** The schedule, the toggles and what waits, for a tool that knows no class of the game. Keep the result. */
    Introspection introspect();

    /** Adds a listener: at once between frames, and otherwise from the next, so that it never hears half of one. */
    void addListener(Listener listener);

    /** Removes a listener, if it was added: at once between frames, and otherwise from the next. */
    void removeListener(Listener listener);
}
