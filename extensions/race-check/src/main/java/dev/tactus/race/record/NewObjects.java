package dev.tactus.race.record;

import org.jspecify.annotations.Nullable;

/** The objects that the running unit has made. Most units make few, and those are never hashed. */
final class NewObjects {
    private static final int RECENT = 16;

    /** Takes the place of an object that has been published. */
    private static final Object GONE = new Object();

    private final @Nullable Object[] recent = new Object[RECENT];
    private int next;
    private int count;
    private @Nullable WeakIdentitySet older;

    boolean contains(Object object) {
        return count != 0 && (isRecent(object) || (older != null && older.contains(object)));
    }

    private boolean isRecent(Object object) {
        for (int age = 1; age <= count; age++) {
            if (recent[(next - age) & (RECENT - 1)] == object) {
                return true;
            }
        }
        return false;
    }

    void add(Object object) {
        // Each constructor of a chain announces the object.
        if (recent[(next - 1) & (RECENT - 1)] == object) {
            return;
        }
        Object oldest = recent[next];
        if (oldest == null) {
            count++;
        } else {
            if (older == null) {
                older = new WeakIdentitySet();
            }
            older.add(oldest);
        }
        recent[next] = object;
        next = (next + 1) & (RECENT - 1);
    }

    /** Returns whether the object was here. */
    boolean remove(Object object) {
        boolean found = older != null && older.remove(object);
        for (int i = 0; i < count; i++) {
            if (recent[i] == object) {
                recent[i] = GONE;
                found = true;
            }
        }
        return found;
    }

    /** Drops what nested units did to these objects, which is no concern of other units. */
    void forgetIn(Shadows shadows) {
        if (older != null) {
            older.forEach(shadows::forget);
        }
        for (Object object : recent) {
            if (object != null) {
                shadows.forget(object);
            }
        }
    }

    boolean isEmpty() {
        return count == 0;
    }

    void clear() {
        for (int i = 0; i < count; i++) {
            recent[i] = null;
        }
        next = 0;
        count = 0;
        older = null;
    }
}
