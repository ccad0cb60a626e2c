package dev.tactus.race.record;

import java.lang.ref.WeakReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A set that keeps no object alive, and calls neither the objects nor any watched class. */
final class WeakIdentitySet {
    private @Nullable Entry[] table = new Entry[16];
    private int size;

    boolean contains(Object object) {
        return find(object) != null;
    }

    /** Returns whether the object was here. */
    boolean remove(Object object) {
        Entry entry = find(object);
        if (entry != null) {
            entry.clear();
        }
        return entry != null;
    }

    private @Nullable Entry find(Object object) {
        int hash = System.identityHashCode(object);
        for (Entry entry = table[hash & (table.length - 1)]; entry != null; entry = entry.next) {
            if (entry.hash == hash && entry.refersTo(object)) {
                return entry;
            }
        }
        return null;
    }

    void add(Object object) {
        if (contains(object)) {
            return;
        }
        if (size == table.length) {
            rebuild(table.length);
            if (2 * size > table.length) {
                rebuild(2 * table.length);
            }
        }
        link(new Entry(object));
    }

    void forEach(Consumer<Object> action) {
        for (Entry first : table) {
            for (Entry entry = first; entry != null; entry = entry.next) {
                Object object = entry.get();
                if (object != null) {
                    action.accept(object);
                }
            }
        }
    }

    /** Drops the entries whose objects have been collected or removed. */
    private void rebuild(int length) {
        @Nullable Entry[] old = table;
        table = new Entry[length];
        size = 0;
        for (Entry first : old) {
            Entry entry = first;
            while (entry != null) {
                Entry next = entry.next;
                if (!entry.refersTo(null)) {
                    link(entry);
                }
                entry = next;
            }
        }
    }

    private void link(Entry entry) {
        int index = entry.hash & (table.length - 1);
        entry.next = table[index];
        table[index] = entry;
        size++;
    }

    private static final class Entry extends WeakReference<Object> {
        final int hash;

        @Nullable
        Entry next;

        Entry(Object object) {
            super(object);
            hash = System.identityHashCode(object);
        }
    }
}
