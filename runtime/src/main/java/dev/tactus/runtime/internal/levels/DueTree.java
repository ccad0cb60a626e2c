package dev.tactus.runtime.internal.levels;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A key for each slot, beneath a tree that holds a lower bound for each run of them. A sweep skips every run in which
 * nothing is due, and meets the rest in order of slot, so unlike a heap or a timing wheel it leaves nothing to sort.
 */
abstract class DueTree {
    private static final int SHIFT = 4;

    /** The keys come first, and the last tier is one bound for them all. */
    private long[][] tiers = {};

    /** The nodes that a sweep has found to be due, tier after tier. */
    private int[] found = new int[1];

    /**
     * The sum of what was read ahead, kept only so that the compiler cannot drop the reads. A loop that does nothing
     * but read waits for many cache misses at once, whereas one that also stores waits for each in turn.
     */
    @SuppressWarnings("UnusedVariable")
    private long fetched;

    /** Reads ahead what {@link #visit} will need of these slots, and returns any sum of it. */
    abstract long fetch(int[] slots, int from, int to);

    /** Handles a slot whose key is at most the sweep's limit. It may set any key. */
    abstract void visit(int slot, long key);

    final long[] keys() {
        return tiers[0];
    }

    final void setKeys(long[] keys) {
        if (tiers.length == 0 || tiers[0].length != keys.length) {
            List<long[]> built = new ArrayList<>();
            built.add(keys);
            int width = keys.length;
            while (width > 1) {
                width = ((width - 1) >> SHIFT) + 1;
                built.add(new long[width]);
            }
            tiers = built.toArray(new long[0][]);
        }
        tiers[0] = keys;
        for (int tier = 1; tier < tiers.length; tier++) {
            for (int node = 0; node < tiers[tier].length; node++) {
                tighten(tier, node);
            }
        }
    }

    /** A key that rises leaves its bounds too low, which costs one sweep a look at its run. */
    final void set(int slot, long key) {
        tiers[0][slot] = key;
        for (int tier = 1, node = slot >> SHIFT; tier < tiers.length && tiers[tier][node] > key; tier++) {
            tiers[tier][node] = key;
            node >>= SHIFT;
        }
    }

    /**
     * Visits each key that is at most the limit, which is -1 or more. It goes tier by tier and not depth first, so that
     * the processor can wait for many cache misses at once.
     */
    final void sweep(long limit) {
        int top = tiers.length - 1;
        if (tiers[top][0] <= limit) {
            found[0] = 0;
            sweep(top, 0, 1, limit);
        }
    }

    /** Sweeps beneath those nodes of a tier that are listed in this part of {@link #found}. */
    private void sweep(int tier, int from, int to, long limit) {
        long[] below = tiers[tier - 1];
        fetched += fetchRuns(below, from, to);
        int end = to;
        for (int i = from; i < to; i++) {
            end = findChildren(below, found[i], limit, end);
        }
        if (tier > 1) {
            sweep(tier - 1, to, end, limit);
        } else {
            fetched += fetch(found, to, end);
            for (int i = to; i < end; i++) {
                visit(found[i], below[found[i]]);
            }
        }
        for (int i = from; i < to; i++) {
            tighten(tier, found[i]);
        }
    }

    /** A run of 16 lies in up to three cache lines. */
    private long fetchRuns(long[] below, int from, int to) {
        int last = below.length - 1;
        long sum = 0;
        for (int i = from; i < to; i++) {
            int first = found[i] << SHIFT;
            sum += below[first] + below[Math.min(first + 8, last)] + below[Math.min(first + 15, last)];
        }
        return sum;
    }

    private int findChildren(long[] below, int node, long limit, int count) {
        if (count + (1 << SHIFT) > found.length) {
            found = Arrays.copyOf(found, count + count / 4 + (1 << SHIFT));
        }
        int first = node << SHIFT;
        int due = 0;
        for (int child = Math.min(below.length, first + (1 << SHIFT)) - 1; child >= first; child--) {
            // This marks a key that is at most the limit without a branch, which could not be predicted.
            due = (due << 1) | (int) ((below[child] | (below[child] - limit - 1)) >>> 63);
        }
        int next = count;
        for (; due != 0; due &= due - 1) {
            found[next++] = first + Integer.numberOfTrailingZeros(due);
        }
        return next;
    }

    private void tighten(int tier, int node) {
        long[] below = tiers[tier - 1];
        int end = Math.min(below.length, (node + 1) << SHIFT);
        long least = Long.MAX_VALUE;
        for (int child = node << SHIFT; child < end; child++) {
            least = Math.min(least, below[child]);
        }
        tiers[tier][node] = least;
    }
}
