package dev.tactus.runtime.internal.levels;

import static dev.tactus.runtime.internal.levels.MemberTable.NONE;

import java.util.Arrays;

/**
 * The owner of each member, as a forest of slots. A member with no owner is a <em>root</em>, and with all that it holds it is a
 * <em>family</em>. It takes no memory until a member is attached.
 */
public final class Attachments {
    // The links of one slot lie together. The PREVIOUS of a first child is the last.
    private static final int OWNER = 0;
    private static final int FIRST = 1;
    private static final int NEXT = 2;
    private static final int PREVIOUS = 3;
    private static final int LINKS = 4;

    private int[] links = {};

    Attachments() {}

    /** Whether no member has ever been attached. */
    boolean isUnused() {
        return links.length == 0;
    }

    public int ownerOf(int slot) {
        return links.length == 0 ? NONE : links[slot * LINKS + OWNER];
    }

    int firstOf(int slot) {
        return links.length == 0 ? NONE : links[slot * LINKS + FIRST];
    }

    int rootOf(int slot) {
        int root = slot;
        while (ownerOf(root) != NONE) {
            root = ownerOf(root);
        }
        return root;
    }

    /** Whether a member is the other, or holds it. It looks up from one and down from the other, and either may end. */
    public boolean holds(int slot, int other) {
        int above = other;
        for (int below = slot; below != NONE && above != NONE && above != slot; below = after(below, slot)) {
            above = ownerOf(above);
        }
        return above == slot;
    }

    /** Steps through all that {@code top} holds, each owner before its members, and ends with {@code NONE}. */
    public int after(int slot, int top) {
        int next = firstOf(slot);
        for (int at = slot; next == NONE && at != top; at = ownerOf(at)) {
            next = links[at * LINKS + NEXT];
        }
        return next;
    }

    /** Makes a member the last of an owner's, or a root. One that has this owner already keeps its place. */
    void move(int slot, int owner, int capacity) {
        int former = ownerOf(slot);
        if (owner == former) {
            return;
        }
        if (links.length == 0) {
            links = new int[capacity * LINKS];
        }
        if (former != NONE) {
            unlink(slot, former);
        }
        links[slot * LINKS + OWNER] = owner;
        if (owner != NONE) {
            int first = firstOf(owner);
            int last = first == NONE ? slot : links[first * LINKS + PREVIOUS];
            links[first == NONE ? owner * LINKS + FIRST : last * LINKS + NEXT] = slot;
            links[slot * LINKS + PREVIOUS] = last;
            links[firstOf(owner) * LINKS + PREVIOUS] = slot;
        }
    }

    private void unlink(int slot, int owner) {
        int first = firstOf(owner);
        int next = links[slot * LINKS + NEXT];
        int previous = links[slot * LINKS + PREVIOUS];
        links[slot == first ? owner * LINKS + FIRST : previous * LINKS + NEXT] = next;
        links[(next == NONE ? first : next) * LINKS + PREVIOUS] = previous;
        links[slot * LINKS + NEXT] = NONE;
        links[slot * LINKS + PREVIOUS] = NONE;
    }

    void renumber(int[] moves, int end, int capacity) {
        if (links.length == 0) {
            return;
        }
        int next = LINKS;
        for (int at = LINKS; at < end * LINKS; at++) {
            if (moves[at / LINKS] != NONE) {
                links[next++] = moves[links[at]];
            }
        }
        Arrays.fill(links, next, links.length, NONE);
        links = links.length < capacity * LINKS ? Arrays.copyOf(links, capacity * LINKS) : links;
    }
}
