package dev.tactus.runtime.internal.levels;

import java.util.Arrays;

/** For how many of one system's passes in a row each member has been woken. It takes no memory until one is. */
final class WakeStreaks {
    static final int LONGEST = Integer.MAX_VALUE - 1;

    /** How many passes have begun. Only differences count, so it may wrap around. */
    int passes;

    // The last pass that each was woken for, and the length of the streak up to it.
    private int[] lasts = {};
    private int[] lengths = {};

    /** The streak that reaches the latest pass. A wake that is still to come does not count yet. */
    int length(int slot) {
        return goesOn(slot) ? lengths[slot] - 1 : slot < lasts.length && lasts[slot] == passes ? lengths[slot] : 0;
    }

    /** Whether it has been woken for the next pass. */
    boolean goesOn(int slot) {
        return slot < lasts.length && lengths[slot] > 0 && lasts[slot] == passes + 1;
    }

    void set(int slot, int length, boolean goesOn, int capacity) {
        if (slot >= lasts.length && (length > 0 || goesOn)) {
            lasts = Arrays.copyOf(lasts, capacity);
            lengths = Arrays.copyOf(lengths, capacity);
        }
        if (slot < lasts.length) {
            lasts[slot] = goesOn ? passes + 1 : passes;
            lengths[slot] = Math.min(goesOn ? length + 1 : length, LONGEST);
        }
    }
}
