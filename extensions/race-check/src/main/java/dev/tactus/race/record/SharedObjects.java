package dev.tactus.race.record;

import dev.tactus.race.code.Layout;
import dev.tactus.race.code.Site;

/** The objects that are safe on any thread, by their class or because a marked field or method has given them. */
final class SharedObjects {
    private static final WeakIdentitySet GIVEN = new WeakIdentitySet();
    private static volatile boolean anyGiven;

    private SharedObjects() {}

    /** A library's field or method cannot speak for an object of the game. */
    static void add(Object object, int site) {
        if (!Site.get(site).rootPackage.isGame() && isGames(object)) {
            return;
        }
        synchronized (GIVEN) {
            GIVEN.add(object);
            anyGiven = true;
        }
    }

    private static boolean isGames(Object object) {
        ThreadState thread = ThreadState.ifWatched();
        return (thread == null ? Layout.of(object.getClass()) : layoutOf(object, thread)).isGame();
    }

    static boolean contains(Object object, ThreadState thread) {
        if (layoutOf(object, thread).shared) {
            return true;
        }
        if (!anyGiven) {
            return false;
        }
        synchronized (GIVEN) {
            return GIVEN.contains(object);
        }
    }

    static Layout layoutOf(Object object, ThreadState thread) {
        thread.muted++;
        try {
            return Layout.of(object.getClass());
        } finally {
            thread.muted--;
        }
    }
}
