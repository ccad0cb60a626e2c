package dev.tactus.runtime.internal.levels;

import static dev.tactus.runtime.internal.levels.MemberTable.NONE;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds a member's slot, in a fraction of the memory of a map with boxed values. An entry whose slot is empty counts as
 * deleted, so a removal need not tell the table.
 */
final class SlotTable {
    /** Scratch space too, from when the slots move until {@link #rebuild}. */
    int[] entries = {};

    int find(Object member, @Nullable Object[] members) {
        boolean byValue = isBox(member);
        int at = home(member);
        while (entries[at] != NONE
                && !(byValue ? member.equals(members[entries[at]]) : member == members[entries[at]])) {
            at = after(at);
        }
        return entries[at];
    }

    void put(Object member, int slot, @Nullable Object[] members) {
        int at = home(member);
        while (entries[at] != NONE && members[entries[at]] != null) {
            at = after(at);
        }
        entries[at] = slot;
    }

    /**
     * Puts the slots up to {@code end} into an empty table, and says whether their members all differ. It probes a byte
     * of each hash, since those fit into a cache that the entries and members of a large population outgrow.
     */
    boolean putDistinct(@Nullable Object[] members, int end) {
        byte[] tags = new byte[entries.length];
        for (int slot = 1; slot < end; slot++) {
            Object member = Objects.requireNonNull(members[slot]);
            byte tag = (byte) (hash(member) | 0x80);
            int at = home(member);
            for (; tags[at] != 0; at = after(at)) {
                if (tags[at] == tag && find(member, members) != NONE) {
                    return false;
                }
            }
            tags[at] = tag;
            entries[at] = slot;
        }
        return true;
    }

    void rebuild(@Nullable Object[] members) {
        int length = members.length + members.length / 2;
        entries = entries.length == length ? entries : new int[length];
        Arrays.fill(entries, NONE);
        for (int slot = 1; slot < members.length; slot++) {
            Object member = members[slot];
            if (member != null) {
                put(member, slot, members);
            }
        }
    }

    /** Whether two boxes of one value are one object is up to the platform, so theirs is no identity to go by. */
    private static boolean isBox(Object member) {
        return member instanceof Integer
                || member instanceof Long
                || member instanceof Short
                || member instanceof Byte
                || member instanceof Character
                || member instanceof Float
                || member instanceof Double;
    }

    private static int hash(Object member) {
        return isBox(member) ? member.hashCode() : System.identityHashCode(member);
    }

    private int home(Object member) {
        // Ids count up, as some platforms' hashes do, so the bits are mixed before they are scaled to the table.
        return (int) ((((hash(member) * 0x9E3779B9L) & 0xFFFFFFFFL) * entries.length) >>> 32);
    }

    private int after(int at) {
        return at + 1 == entries.length ? 0 : at + 1;
    }
}
