package dev.tactus.race.record;

import dev.tactus.race.code.Layout;

/** The objects that are safe on any thread, by their class or because a marked field or method has given them. */
final class SharedObjects {
    private static final WeakIdentitySet GIVEN = new WeakIdentitySet();
    private static volatile boolean anyGiven;

    private SharedObjects() {}

    static void add(Object object) {
        synchronized (GIVEN) {
            GIVEN.add(object);
            anyGiven = true;
        }
    }

    static boolean contains(Object object, Strand strand) {
        if (layoutOf(object, strand).shared) {
            return true;
        }
        if (!anyGiven) {
            return false;
        }
        synchronized (GIVEN) {
            return GIVEN.contains(object);
        }
    }

    static Layout layoutOf(Object object, Strand strand) {
        strand.muted++;
        try {
            return Layout.of(object.getClass());
        } finally {
            strand.muted--;
        }
    }
}
