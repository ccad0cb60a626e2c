package dev.tactus.runtime.internal.levels;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds a member's slot by identity, in a fraction of the memory of an {@code IdentityHashMap} with boxed values. An
 * entry whose slot is empty counts as deleted, so a removal need not tell the table.
 */
final class SlotTable {
    private final int[] entries;

    SlotTable(int capacity) {
        entries = new int[capacity + capacity / 2];
        Arrays.fill(entries, Roster.NONE);
    }

    int find(Object member, @Nullable Object[] members) {
        int at = home(member);
        while (entries[at] != Roster.NONE && members[entries[at]] != member) {
            at = after(at);
        }
        return entries[at];
    }

    void put(Object member, int slot, @Nullable Object[] members) {
        int at = home(member);
        while (entries[at] != Roster.NONE && members[entries[at]] != null) {
            at = after(at);
        }
        entries[at] = slot;
    }

    /** Gives the entries up as scratch space, until the next {@link #rebuild}. */
    int[] lend() {
        return entries;
    }

    void rebuild(@Nullable Object[] members, int size) {
        Arrays.fill(entries, Roster.NONE);
        for (int slot = 0; slot < size; slot++) {
            int at = home(members[slot]);
            while (entries[at] != Roster.NONE) {
                at = after(at);
            }
            entries[at] = slot;
        }
    }

    private int home(@Nullable Object member) {
        // Some platforms hash by address or by count, so the bits are mixed before they are scaled to the table.
        long mixed = (System.identityHashCode(member) * 0x9E3779B9L) & 0xFFFFFFFFL;
        return (int) ((mixed * entries.length) >>> 32);
    }

    private int after(int at) {
        return at + 1 == entries.length ? 0 : at + 1;
    }
}
