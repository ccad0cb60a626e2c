package dev.tactus.runtime.internal.members;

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
        int end = to;
        for (int i = from; i < to; i++) {
            end = findChildren(below, found[i], limit, end);
        }
        if (tier > 1) {
            sweep(tier - 1, to, end, limit);
        } else {
            for (int i = to; i < end; i++) {
                visit(found[i], below[found[i]]);
            }
        }
        for (int i = from; i < to; i++) {
            tighten(tier, found[i]);
        }
    }

    private int findChildren(long[] below, int node, long limit, int count) {
        if (count + (1 << SHIFT) > found.length) {
            found = Arrays.copyOf(found, count + count / 4 + (1 << SHIFT));
        }
        int next = count;
        int end = Math.min(below.length, (node + 1) << SHIFT);
        for (int child = node << SHIFT; child < end; child++) {
            // This counts a key that is at most the limit without a branch, which could not be predicted.
            found[next] = child;
            next += (int) ((below[child] | (below[child] - limit - 1)) >>> 63);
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
