package dev.tactus.race.record;

import dev.tactus.race.code.Marks;
import dev.tactus.race.code.Site;
import dev.tactus.race.jit.ForceInline;
import java.nio.Buffer;
import org.jspecify.annotations.Nullable;

/**
 * What woven code calls. Each method takes the strand that its caller got on entry, and does nothing if that is null.
 * They are inlined and the work is not, so in a method that has never run in a section the JIT drops them all.
 */
public final class Recorder {
    private Recorder() {}

    /** Whether any thread is being watched. A method asks for its strand only if one is. */
    @ForceInline
    public static boolean isBusy() {
        return Strand.anyWatched();
    }

    /** A method of the program or of Tactus begins. */
    @ForceInline
    public static @Nullable Strand enter() {
        return Strand.listening(0);
    }

    /** A method of the JDK begins. It is not recorded when it works for Tactus. */
    @ForceInline
    public static @Nullable Strand enterJdk() {
        return Strand.listening(Strand.IN_TACTUS);
    }

    /** The caller's line, which a method gives to {@link #restoreLine} when it returns. */
    @ForceInline
    public static int saveLine(@Nullable Strand strand) {
        return strand == null ? 0 : strand.line;
    }

    @ForceInline
    public static void restoreLine(int line, @Nullable Strand strand) {
        if (strand != null) {
            strand.line = line;
        }
    }

    /** The program is about to make a call. */
    @ForceInline
    public static void calling(int site, @Nullable Strand strand) {
        if (strand != null) {
            strand.call(site);
        }
    }

    /** Tactus is about to call the JDK. */
    @ForceInline
    public static void callingForTactus(@Nullable Strand strand) {
        if (strand != null) {
            strand.line |= Strand.IN_TACTUS;
        }
    }

    @ForceInline
    public static void mute(@Nullable Strand strand) {
        if (strand != null) {
            strand.muted++;
        }
    }

    @ForceInline
    public static void unmute(@Nullable Strand strand) {
        if (strand != null) {
            strand.muted--;
        }
    }

    /** Takes a shadow that may be the holder's, and returns a better guess for the next access. */
    @ForceInline
    public static @Nullable Shadow readField(
            @Nullable Object holder, int site, @Nullable Shadow guess, @Nullable Strand strand) {
        return strand == null || holder == null ? guess : Memory.field(strand, holder, guess, site, false);
    }

    @ForceInline
    public static @Nullable Shadow writeField(
            @Nullable Object holder, int site, @Nullable Shadow guess, @Nullable Strand strand) {
        return strand == null || holder == null ? guess : Memory.field(strand, holder, guess, site, true);
    }

    @ForceInline
    public static void draw(Object generator, int site, @Nullable Strand strand) {
        writeField(generator, site, null, strand);
    }

    @ForceInline
    public static void readStatic(int site, @Nullable Strand strand) {
        if (strand != null) {
            Memory.field(strand, null, null, site, false);
        }
    }

    @ForceInline
    public static void writeStatic(int site, @Nullable Strand strand) {
        if (strand != null) {
            Memory.field(strand, null, null, site, true);
        }
    }

    /** A library that sets a flag to what it is already, as Fleks's nested loops do, only reads it. */
    @ForceInline
    public static void writeFlag(Object holder, boolean old, boolean value, int site, @Nullable Strand strand) {
        if (strand != null) {
            Memory.field(
                    strand,
                    holder,
                    null,
                    site,
                    old != value || Site.get(site).family.isGame());
        }
    }

    /** The same for a constant of an enum, such as the mode that libGDX's {@code Animation} puts back. */
    @ForceInline
    public static void writeMode(
            Object holder, @Nullable Object old, @Nullable Object value, int site, @Nullable Strand strand) {
        writeFlag(holder, true, old == value && value instanceof Enum, site, strand);
    }

    /** A getter is about to fill a cache. The value is null if it is a number. */
    @ForceInline
    public static void fillCache(@Nullable Object holder, @Nullable Object value, int site, @Nullable Strand strand) {
        if (strand != null && holder != null) {
            Memory.fillCache(strand, holder, value, site);
        }
    }

    /** A field has given a reference. The holder is null if the field is static. */
    @ForceInline
    public static void gotReference(
            @Nullable Object holder, @Nullable Object value, int site, @Nullable Strand strand) {
        if (strand != null && Marks.any() && value != null) {
            Memory.follow(strand, holder, value, site);
        }
    }

    @ForceInline
    public static @Nullable Shadow readSlot(
            @Nullable Object array, int index, int site, @Nullable Shadow guess, @Nullable Strand strand) {
        return strand == null || array == null ? guess : Memory.slot(strand, array, guess, index, site, false);
    }

    @ForceInline
    public static @Nullable Shadow writeSlot(
            @Nullable Object array, int index, int site, @Nullable Shadow guess, @Nullable Strand strand) {
        return strand == null || array == null ? guess : Memory.slot(strand, array, guess, index, site, true);
    }

    @ForceInline
    public static void readSlots(@Nullable Object array, int from, int to, int site, @Nullable Strand strand) {
        if (strand != null && array != null) {
            Memory.slots(strand, array, from, to, site, false);
        }
    }

    @ForceInline
    public static void writeSlots(@Nullable Object array, int from, int to, int site, @Nullable Strand strand) {
        if (strand != null && array != null) {
            Memory.slots(strand, array, from, to, site, true);
        }
    }

    @ForceInline
    public static void readBuffer(int index, int count, Buffer buffer, int site, @Nullable Strand strand) {
        if (strand != null) {
            BufferMemory.access(strand, buffer, index, count, site, false);
        }
    }

    @ForceInline
    public static void writeBuffer(int index, int count, Buffer buffer, int site, @Nullable Strand strand) {
        if (strand != null) {
            BufferMemory.access(strand, buffer, index, count, site, true);
        }
    }

    /** An object or array is about to be cloned. */
    @ForceInline
    public static void readWhole(@Nullable Object source, int site, @Nullable Strand strand) {
        if (strand != null && source != null) {
            Memory.whole(strand, source, site);
        }
    }

    /** An object or array has just been made. */
    @ForceInline
    public static void born(@Nullable Object object, @Nullable Strand strand) {
        if (strand != null && object != null) {
            Memory.born(strand, object, 1);
        }
    }

    /** An array of arrays has just been made, with so many levels filled. */
    @ForceInline
    public static void bornNested(Object array, int levels, @Nullable Strand strand) {
        if (strand != null) {
            Memory.born(strand, array, levels);
        }
    }

    /** A concurrent class has given this out. */
    @ForceInline
    public static void gotElement(@Nullable Object value, Object holder, @Nullable Strand strand) {
        if (strand != null && Marks.any() && value != null) {
            Memory.followElement(strand, holder, value);
        }
    }

    /** A concurrent class is given this to keep. */
    @ForceInline
    public static void publish(@Nullable Object value, @Nullable Strand strand) {
        if (strand != null && value != null) {
            Publication.of(strand, value);
        }
    }

    /** The key is a concurrent map's, an atomic array's index, or null. */
    @ForceInline
    public static void getAtomic(Object holder, @Nullable Object key, int site, @Nullable Strand strand) {
        if (strand != null) {
            Atomics.use(strand, holder, key, Atomics.Use.GET, site);
        }
    }

    @ForceInline
    public static void setAtomic(Object holder, @Nullable Object key, int site, @Nullable Strand strand) {
        if (strand != null) {
            Atomics.use(strand, holder, key, Atomics.Use.SET, site);
        }
    }

    @ForceInline
    public static void changeAtomic(Object holder, @Nullable Object key, int site, @Nullable Strand strand) {
        if (strand != null) {
            Atomics.use(strand, holder, key, Atomics.Use.CHANGE, site);
        }
    }

    @ForceInline
    public static void gotThreadValue(@Nullable Object value, Object variable, @Nullable Strand strand) {
        if (strand != null) {
            ThreadValues.use(strand, variable, value, false);
        }
    }

    @ForceInline
    public static void setThreadValue(@Nullable Object value, Object variable, @Nullable Strand strand) {
        if (strand != null) {
            ThreadValues.use(strand, variable, value, true);
        }
    }

    @ForceInline
    public static void beginInitialValue(@Nullable Strand strand) {
        if (strand != null) {
            strand.initialising++;
        }
    }

    @ForceInline
    public static void endInitialValue(@Nullable Strand strand) {
        if (strand != null) {
            strand.initialising--;
        }
    }

    /** A marked method has returned this, or a marked final field is given it. That counts outside sections too. */
    @ForceInline
    public static void share(@Nullable Object value, int site) {
        if (value != null) {
            SharedObjects.add(value, site);
        }
    }

    /** A marked field that is not final is given this. If a unit does that, it only points at some entity. */
    @ForceInline
    public static void shareOutsideUnits(@Nullable Object value, int site, @Nullable Strand strand) {
        if (strand == null || strand.watch == null || strand.watch.running == null) {
            share(value, site);
        }
    }

    @ForceInline
    public static void enterMonitor(@Nullable Object monitor, @Nullable Strand strand) {
        if (strand != null && monitor != null) {
            strand.lock(monitor, null, Held.Mode.MONITOR);
        }
    }

    /** Monitors nest, so this leaves the newest. */
    @ForceInline
    public static void exitMonitor(@Nullable Strand strand) {
        if (strand != null) {
            strand.unlock(null, Held.Mode.MONITOR);
        }
    }

    /** A concurrent map begins to compute a key's value. */
    @ForceInline
    public static void enterKey(Object map, @Nullable Object key, @Nullable Strand strand) {
        if (strand != null) {
            strand.lock(map, key, Held.Mode.KEY);
        }
    }

    @ForceInline
    public static void exitKey(@Nullable Strand strand) {
        if (strand != null) {
            strand.unlock(null, Held.Mode.KEY);
        }
    }

    /** An attempt on a lock has ended, and has taken it unless the stamp is 0. */
    @ForceInline
    public static void locked(long stamp, Object lock, boolean shared, @Nullable Strand strand) {
        if (strand != null && stamp != 0) {
            strand.lock(lock, null, shared ? Held.Mode.SHARED : Held.Mode.EXCLUSIVE);
        }
    }

    @ForceInline
    public static void unlocked(Object lock, boolean shared, @Nullable Strand strand) {
        if (strand != null) {
            strand.unlock(lock, shared ? Held.Mode.SHARED : Held.Mode.EXCLUSIVE);
        }
    }
}
