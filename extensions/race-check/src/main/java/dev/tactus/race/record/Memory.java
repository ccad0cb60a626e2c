package dev.tactus.race.record;

import dev.tactus.race.code.Site;
import dev.tactus.race.code.Variable;
import dev.tactus.race.jit.DontInline;
import dev.tactus.race.jit.ForceInline;
import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;

/** Leads an access of a watched thread to its cell. */
final class Memory {
    private Memory() {}

    /** Takes null for the holder of a static field. The usual case is compiled into the caller. */
    @ForceInline
    static @Nullable Shadow field(
            ThreadState thread, @Nullable Object holder, @Nullable Shadow guess, int site, boolean writes) {
        Variable variable = variableAt(thread, site);
        Watch watch = thread.watch;
        if (!variable.isWatched() || watch == null) {
            return guess;
        }
        Object target = holder == null ? variable : holder;
        Shadow shadow = guess != null && guess.target == target ? guess : lookUp(thread, watch, target);
        if (shadow != null) {
            long[] stamps = shadow.stamps;
            int index = 2 * variable.slot();
            if (index + 1 >= stamps.length || !watch.tryAccess(thread, shadow, stamps, index, site, writes)) {
                cell(thread, watch, shadow, variable.slot(), site, writes);
            }
        }
        return shadow;
    }

    @DontInline
    private static void cell(ThreadState thread, Watch watch, Shadow shadow, int slot, int site, boolean writes) {
        if (!shadow.closed) {
            watch.access(thread, shadow, shadow.stampsFor(slot), 2 * slot, slot, site, writes);
        }
    }

    @DontInline
    private static @Nullable Shadow lookUp(ThreadState thread, Watch watch, Object target) {
        Shadow shadow = watch.shadows.recent(target);
        return shadow == null ? shadowOf(thread, watch, target) : shadow;
    }

    /** Only the game's own cache can race. A library's just publishes its value. */
    @DontInline
    static void fillCache(ThreadState thread, Object holder, @Nullable Object value, int site) {
        Scope scope = thread.watch == null ? null : thread.watch.running;
        if (variableAt(thread, site).inGame) {
            field(thread, holder, null, site, true);
        } else if (value != null && scope != null && !scope.newObjects.contains(holder)) {
            Publication.of(thread, value);
        }
    }

    /** The usual case is compiled into the caller. */
    @ForceInline
    static @Nullable Shadow slot(
            ThreadState thread, Object array, @Nullable Shadow guess, int slot, int site, boolean writes) {
        Watch watch = thread.watch;
        if (watch == null) {
            return guess;
        }
        Shadow shadow = guess != null && guess.target == array ? guess : lookUp(thread, watch, array);
        if (shadow != null) {
            long[] stamps = shadow.closed ? null : shadow.knownStampsOf(slot);
            if (stamps == null || !watch.tryAccess(thread, shadow, stamps, Shadow.indexOf(slot), site, writes)) {
                anySlot(thread, watch, shadow, array, slot, site, writes);
            }
        }
        return shadow;
    }

    @DontInline
    static void made(ThreadState thread, Object object, int levels) {
        Scope scope = thread.watch == null ? null : thread.watch.running;
        if (scope == null) {
            return;
        }
        scope.newObjects.add(object);
        if (thread.initialising > 0) {
            scope.watch.threadValues.own.add(object);
        }
        if (levels > 1) {
            for (Object inner : (Object[]) object) {
                made(thread, inner, levels - 1);
            }
        }
    }

    @DontInline
    static void whole(ThreadState thread, Object source, int site) {
        if (source.getClass().isArray()) {
            slots(thread, source, 0, Integer.MAX_VALUE, site, false);
            return;
        }
        Watch watch = thread.watch;
        Shadow shadow = watch == null ? null : shadowOf(thread, watch, source);
        int slots = SharedObjects.layoutOf(source, thread).variables.size();
        for (int slot = 0; watch != null && shadow != null && slot < slots; slot++) {
            cell(thread, watch, shadow, slot, site, false);
        }
    }

    /** Takes any range: the access itself throws if it is out of bounds. */
    @DontInline
    static void slots(ThreadState thread, Object array, int from, int to, int site, boolean writes) {
        if (array.getClass().isArray()) {
            slots(thread, array, Array.getLength(array), from, to, site, writes);
        }
    }

    @DontInline
    static void slots(ThreadState thread, Object target, int length, int from, int to, int site, boolean writes) {
        Watch watch = thread.watch;
        int end = Math.min(to, length);
        Shadow shadow = watch == null || from < 0 || from >= end ? null : shadowOf(thread, watch, target);
        if (watch == null || shadow == null) {
            return;
        }
        // A buffer's own fields have the stamps that a short array would use.
        boolean isShort = length <= Shadow.SHORT_ARRAY && target.getClass().isArray();
        for (int slot = from; slot < end && !shadow.closed; slot++) {
            slot(thread, watch, shadow, isShort, length, slot, site, writes);
        }
    }

    @DontInline
    private static void anySlot(
            ThreadState thread, Watch watch, Shadow shadow, Object array, int slot, int site, boolean writes) {
        int length = Array.getLength(array);
        if (slot < 0 || slot >= length) {
            return;
        }
        if (!shadow.closed) {
            slot(thread, watch, shadow, length <= Shadow.SHORT_ARRAY, length, slot, site, writes);
        } else if (shadow.shared && array instanceof Object[] values && values[slot] != null) {
            sharePart(thread, watch, values[slot]);
        }
    }

    @ForceInline
    private static void slot(
            ThreadState thread,
            Watch watch,
            Shadow shadow,
            boolean isShort,
            int length,
            int slot,
            int site,
            boolean writes) {
        shadow.shortLength = isShort ? length : 0;
        long[] stamps = isShort ? shadow.stampsFor(slot) : watch.shadows.page(shadow, slot, length);
        watch.access(thread, shadow, stamps, Shadow.indexOf(slot), ~slot, site, writes);
    }

    /** Extends the mark of a shared holder to what it holds, unless that is the game's by its class or by a field. */
    @DontInline
    static void follow(ThreadState thread, @Nullable Object holder, Object value, int site) {
        Watch watch = thread.watch;
        if (watch == null || !watch.isOpen()) {
            return;
        }
        Shadow shadow = holder == null ? null : shadowOf(thread, watch, holder);
        Variable variable = variableAt(thread, site);
        if (variable.shared || (shadow != null && shadow.shared)) {
            sharePart(thread, watch, value);
        } else if (variable.inGame && (holder == null || shadow != null)) {
            Shadow held = shadowOf(thread, watch, value);
            if (held != null) {
                held.claim();
            }
        }
    }

    /** The same for a concurrent class, whose fields are not watched. */
    @DontInline
    static void followElement(ThreadState thread, Object holder, Object value) {
        Watch watch = thread.watch;
        Shadow shadow = watch == null ? null : shadowOf(thread, watch, holder);
        if (watch != null && shadow != null && shadow.shared) {
            sharePart(thread, watch, value);
        }
    }

    private static void sharePart(ThreadState thread, Watch watch, Object value) {
        if (!SharedObjects.layoutOf(value, thread).isGame()) {
            Shadow shadow = watch.shadows.find(value, thread, true);
            if (shadow != null && !shadow.settled) {
                shadow.share();
            }
        }
    }

    /** Returns null where there is nothing to record or compare. */
    @ForceInline
    static @Nullable Shadow shadowOf(ThreadState thread, Watch watch, Object target) {
        Scope scope = watch.running;
        if (scope != null && scope.newObjects.contains(target)) {
            return null;
        }
        // Outside any unit an access is only compared: whatever comes later comes after it.
        return watch.shadows.find(target, thread, scope != null);
    }

    @ForceInline
    private static Variable variableAt(ThreadState thread, int number) {
        Site site = Site.get(number);
        Variable variable = site.variable();
        return variable == null ? resolve(thread, site) : variable;
    }

    @DontInline
    private static Variable resolve(ThreadState thread, Site site) {
        thread.muted++;
        try {
            return site.resolve();
        } finally {
            thread.muted--;
        }
    }
}
