package dev.tactus.runtime.internal.turn;

import org.jspecify.annotations.Nullable;

/**
 * Where the race check joins in. These methods do nothing, so a game pays nothing for them; the agent gives them bodies
 * as this class is loaded. A {@code work} leads to all that the units are given, so that a report can name it.
 */
public final class RaceHooks {
    /** The index of a unit that is a whole system. */
    public static final int WHOLE = -1;

    private RaceHooks() {}

    /** Whether the agent is there. Every pool then runs its pieces in order, on the calling thread. */
    public static boolean isWatching() {
        return false;
    }

    /** A section or a {@code forRange} begins on this thread, perhaps inside a unit of another. */
    public static void sectionBegins(Object work) {}

    /** A unit begins: a system, or its element at this index. The system of a {@code forRange} is null. */
    public static void unitBegins(@Nullable String system, int index) {}

    /** An element has returned or thrown, and the one at the next index, if there is one, begins. */
    public static void nextUnit() {}

    /** The unit that began last has ended, as have those that followed it. */
    public static void unitEnds() {}

    /** A section has ended, and its changes are yet to be applied. Returns the race that it had, if any. */
    public static @Nullable Error sectionEnds() {
        return null;
    }

    /** The driving thread is about to start an overlapped system, and wait for it. Returns a token for this run. */
    public static @Nullable Object overlapBegins(String system, Object work) {
        return null;
    }

    /** The overlapped system begins on this thread, which is its own or the driving one. It is one unit. */
    public static void overlapRuns(@Nullable Object token) {}

    /** The overlapped system has returned or thrown on this thread. */
    public static void overlapStops(@Nullable Object token) {}

    /** The driving thread joins that run, before its changes are applied. Returns the race that it had, if any. */
    public static @Nullable Error overlapEnds(@Nullable Object token) {
        return null;
    }

    /** The driving thread is about to hand over to a blocking script, and wait for it. Returns a token for that. */
    public static @Nullable Object scriptResumes() {
        return null;
    }

    /** The script's thread has been handed control. */
    public static void scriptRuns(@Nullable Object token) {}

    /** The script's thread is about to hand control back, or to end. */
    public static void scriptStops() {}
}
