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
            Strand strand, @Nullable Object holder, @Nullable Shadow guess, int site, boolean writes) {
        Variable variable = variableAt(strand, site);
        Watch watch = strand.watch;
        if (!variable.isWatched() || watch == null) {
            return guess;
        }
        Object target = holder == null ? variable : holder;
        Shadow shadow = guess != null && guess.target == target ? guess : lookUp(strand, watch, target);
        if (shadow != null) {
            long[] stamps = shadow.stamps;
            int index = 2 * variable.slot();
            if (index + 1 >= stamps.length || !watch.tryAccess(strand, shadow, stamps, index, site, writes)) {
                cell(strand, watch, shadow, variable.slot(), site, writes);
            }
        }
        return shadow;
    }

    @DontInline
    private static void cell(Strand strand, Watch watch, Shadow shadow, int slot, int site, boolean writes) {
        if (!shadow.closed) {
            watch.access(strand, shadow, shadow.stampsFor(slot), 2 * slot, slot, site, writes);
        }
    }

    @DontInline
    private static @Nullable Shadow lookUp(Strand strand, Watch watch, Object target) {
        Shadow shadow = watch.shadows.recent(target);
        return shadow == null ? shadowOf(strand, watch, target) : shadow;
    }

    /** Only the game's own cache can race. A library's just publishes its value. */
    @DontInline
    static void fillCache(Strand strand, Object holder, @Nullable Object value, int site) {
        Scope scope = strand.watch == null ? null : strand.watch.running;
        if (variableAt(strand, site).inGame) {
            field(strand, holder, null, site, true);
        } else if (value != null && scope != null && !scope.births.contains(holder)) {
            Publication.of(strand, value);
        }
    }

    /** The usual case is compiled into the caller. */
    @ForceInline
    static @Nullable Shadow slot(
            Strand strand, Object array, @Nullable Shadow guess, int slot, int site, boolean writes) {
        Watch watch = strand.watch;
        if (watch == null) {
            return guess;
        }
        Shadow shadow = guess != null && guess.target == array ? guess : lookUp(strand, watch, array);
        if (shadow != null) {
            long[] stamps = shadow.closed ? null : shadow.knownStampsOf(slot);
            if (stamps == null || !watch.tryAccess(strand, shadow, stamps, Shadow.indexOf(slot), site, writes)) {
                anySlot(strand, watch, shadow, array, slot, site, writes);
            }
        }
        return shadow;
    }

    @DontInline
    static void born(Strand strand, Object object, int levels) {
        Scope scope = strand.watch == null ? null : strand.watch.running;
        if (scope == null) {
            return;
        }
        scope.births.add(object);
        if (strand.initialising > 0) {
            scope.watch.threadValues.own.add(object);
        }
        if (levels > 1) {
            for (Object inner : (Object[]) object) {
                born(strand, inner, levels - 1);
            }
        }
    }

    @DontInline
    static void whole(Strand strand, Object source, int site) {
        if (source.getClass().isArray()) {
            slots(strand, source, 0, Integer.MAX_VALUE, site, false);
            return;
        }
        Watch watch = strand.watch;
        Shadow shadow = watch == null ? null : shadowOf(strand, watch, source);
        int slots = SharedObjects.layoutOf(source, strand).variables.size();
        for (int slot = 0; watch != null && shadow != null && slot < slots; slot++) {
            cell(strand, watch, shadow, slot, site, false);
        }
    }

    /** Takes any range: the access itself throws if it is out of bounds. */
    @DontInline
    static void slots(Strand strand, Object array, int from, int to, int site, boolean writes) {
        if (array.getClass().isArray()) {
            slots(strand, array, Array.getLength(array), from, to, site, writes);
        }
    }

    @DontInline
    static void slots(Strand strand, Object target, int length, int from, int to, int site, boolean writes) {
        Watch watch = strand.watch;
        int end = Math.min(to, length);
        Shadow shadow = watch == null || from < 0 || from >= end ? null : shadowOf(strand, watch, target);
        if (watch == null || shadow == null) {
            return;
        }
        // A buffer's own fields have the stamps that a short array would use.
        boolean isShort = length <= Shadow.SHORT_ARRAY && target.getClass().isArray();
        for (int slot = from; slot < end && !shadow.closed; slot++) {
            slot(strand, watch, shadow, isShort, length, slot, site, writes);
        }
    }

    @DontInline
    private static void anySlot(
            Strand strand, Watch watch, Shadow shadow, Object array, int slot, int site, boolean writes) {
        int length = Array.getLength(array);
        if (slot < 0 || slot >= length) {
            return;
        }
        if (!shadow.closed) {
            slot(strand, watch, shadow, length <= Shadow.SHORT_ARRAY, length, slot, site, writes);
        } else if (shadow.shared && array instanceof Object[] values && values[slot] != null) {
            sharePart(strand, watch, values[slot]);
        }
    }

    @ForceInline
    private static void slot(
            Strand strand,
            Watch watch,
            Shadow shadow,
            boolean isShort,
            int length,
            int slot,
            int site,
            boolean writes) {
        shadow.shortLength = isShort ? length : 0;
        long[] stamps = isShort ? shadow.stampsFor(slot) : watch.shadows.page(shadow, slot, length);
        watch.access(strand, shadow, stamps, Shadow.indexOf(slot), ~slot, site, writes);
    }

    /** Extends the mark of a shared holder to what it holds, unless that is the game's by its class or by a field. */
    @DontInline
    static void follow(Strand strand, @Nullable Object holder, Object value, int site) {
        Watch watch = strand.watch;
        if (watch == null || !watch.isOpen()) {
            return;
        }
        Shadow shadow = holder == null ? null : shadowOf(strand, watch, holder);
        Variable variable = variableAt(strand, site);
        if (variable.shared || (shadow != null && shadow.shared)) {
            sharePart(strand, watch, value);
        } else if (variable.inGame && (holder == null || shadow != null)) {
            Shadow held = shadowOf(strand, watch, value);
            if (held != null) {
                held.claim();
            }
        }
    }

    /** The same for a concurrent class, whose fields are not watched. */
    @DontInline
    static void followElement(Strand strand, Object holder, Object value) {
        Watch watch = strand.watch;
        Shadow shadow = watch == null ? null : shadowOf(strand, watch, holder);
        if (watch != null && shadow != null && shadow.shared) {
            sharePart(strand, watch, value);
        }
    }

    private static void sharePart(Strand strand, Watch watch, Object value) {
        if (!SharedObjects.layoutOf(value, strand).isGame()) {
            Shadow shadow = watch.shadows.find(value, strand, true);
            if (shadow != null && !shadow.settled) {
                shadow.share();
            }
        }
    }

    /** Returns null where there is nothing to record or compare. */
    @ForceInline
    static @Nullable Shadow shadowOf(Strand strand, Watch watch, Object target) {
        Scope scope = watch.running;
        if (scope != null && scope.births.contains(target)) {
            return null;
        }
        // Outside any unit an access is only compared: whatever comes later comes after it.
        return watch.shadows.find(target, strand, scope != null);
    }

    @ForceInline
    private static Variable variableAt(Strand strand, int number) {
        Site site = Site.get(number);
        Variable variable = site.variable();
        return variable == null ? resolve(strand, site) : variable;
    }

    @DontInline
    private static Variable resolve(Strand strand, Site site) {
        strand.muted++;
        try {
            return site.resolve();
        } finally {
            strand.muted--;
        }
    }
}
