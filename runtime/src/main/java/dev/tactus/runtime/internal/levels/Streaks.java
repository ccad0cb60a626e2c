package dev.tactus.runtime.internal.levels;

/** For how many of one system's passes in a row each member has been woken. It takes no memory until one is. */
final class Streaks {
    /** For each slot, the last pass that it was woken for, and in the low half the length of the streak up to it. */
    private long[] streaks = {};

    /** How many passes have begun. Only differences count, so it may wrap around. */
    int passes;

    void wake(int slot, int capacity) {
        if (streaks.length == 0) {
            streaks = new long[capacity];
        }
        int ahead = (int) (streaks[slot] >> 32) - passes;
        if (ahead != 1) {
            int before = ahead == 0 ? (int) streaks[slot] : 0;
            streaks[slot] = ((long) (passes + 1) << 32) | Math.min(before + 1, Integer.MAX_VALUE - 1);
        }
    }

    /** The streak that reaches the latest pass. A wake that is still to come does not count yet. */
    int length(int slot) {
        if (streaks.length == 0) {
            return 0;
        }
        int ahead = (int) (streaks[slot] >> 32) - passes;
        return ahead == 0 || ahead == 1 ? (int) streaks[slot] - ahead : 0;
    }

    void renumber(int[] moves, int used, int capacity) {
        if (streaks.length > 0) {
            streaks = Roster.renumber(streaks, moves, used, capacity, 0);
        }
    }
}
