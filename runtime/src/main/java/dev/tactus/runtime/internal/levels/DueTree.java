package dev.tactus.runtime.internal.levels;

import static dev.tactus.runtime.internal.levels.MemberTable.NEVER;
import static dev.tactus.runtime.internal.levels.MemberTable.NONE;

import java.util.Arrays;

/**
 * Since when each slot is due, beneath a tree that holds the earliest of each run of 16. A search skips every run in
 * which nothing is due, and meets the rest in order of slot, so unlike a heap it leaves nothing to sort. Equal times
 * are told apart by their <em>beat</em>, which counts the passes that were made while the clock showed that time.
 */
final class DueTree {
    private static final int SHIFT = 4;
    private static final int RUN = 1 << SHIFT;

    // The slots are the first tier, and the last has one node.
    private long[][] times = {{}};
    private int[][] beats = {{}};

    long time(int slot) {
        return times[0][slot];
    }

    int beat(int slot) {
        return beats[0][slot];
    }

    void set(int slot, long time, int beat) {
        put(slot, time, beat);
        for (int tier = 1, node = slot >> SHIFT; tier < times.length && mend(tier, node); tier++) {
            node >>= SHIFT;
        }
    }

    /** The slot that has been due longest, or will be due soonest. Of equals it is the lowest. */
    int first() {
        int node = 0;
        for (int tier = times.length - 2; tier >= 0; tier--) {
            node = earliest(tier, node);
        }
        return node;
    }

    /** The lowest slot above this one whose time is at most the limit, or {@code NONE}. */
    int next(int after, long limit) {
        int top = times.length - 1;
        int tier = after == NONE ? top : 0;
        int node = after == NONE ? 0 : after + 1;
        while (node < times[tier].length) {
            if (times[tier][node] > limit) {
                for (node++; node % RUN == 0 && tier < top; tier++) {
                    node >>= SHIFT;
                }
            } else if (tier-- == 0) {
                return node;
            } else {
                node <<= SHIFT;
            }
        }
        return NONE;
    }

    private int earliest(int tier, int parent) {
        long[] time = times[tier];
        int[] beat = beats[tier];
        int best = parent << SHIFT;
        for (int node = best + 1, end = Math.min(time.length, best + RUN); node < end; node++) {
            if (time[node] < time[best] || (time[node] == time[best] && beat[node] < beat[best])) {
                best = node;
            }
        }
        return best;
    }

    /** Makes a node the earliest of its run, and says whether that changed it. */
    private boolean mend(int tier, int node) {
        int best = earliest(tier - 1, node);
        boolean changed = times[tier][node] != times[tier - 1][best] || beats[tier][node] != beats[tier - 1][best];
        times[tier][node] = times[tier - 1][best];
        beats[tier][node] = beats[tier - 1][best];
        return changed;
    }

    /** Sets a slot and leaves the tree above it to {@link #rebuild}. */
    void put(int slot, long time, int beat) {
        times[0][slot] = time;
        beats[0][slot] = beat;
    }

    void grow(int capacity) {
        for (int tier = 0, width = capacity; ; tier++, width = (width + RUN - 1) >> SHIFT) {
            if (tier == times.length) {
                times = Arrays.copyOf(times, tier + 1);
                beats = Arrays.copyOf(beats, tier + 1);
            }
            times[tier] = tier == 0 ? Arrays.copyOf(times[0], width) : new long[width];
            beats[tier] = tier == 0 ? Arrays.copyOf(beats[0], width) : new int[width];
            if (width == 1) {
                return;
            }
        }
    }

    /** Empties the slots that are not in use, and works the other tiers out again. */
    void rebuild(int used) {
        times[0][NONE] = NEVER;
        Arrays.fill(times[0], used, times[0].length, NEVER);
        Arrays.fill(beats[0], used, beats[0].length, 0);
        for (int tier = 1; tier < times.length; tier++) {
            for (int node = 0; node < times[tier].length; node++) {
                mend(tier, node);
            }
        }
    }
}
