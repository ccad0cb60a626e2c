package dev.tactus.race.record;

import dev.tactus.race.code.Marks;
import dev.tactus.race.code.Site;
import dev.tactus.race.jit.ForceInline;
import java.nio.Buffer;
import org.jspecify.annotations.Nullable;

/**
 * What woven code calls. Each method takes the thread's state that its caller got on entry, and does nothing if that is
 * null. They are inlined and the work is not, so in a method that has never run in a section the JIT drops them all.
 */
public final class Recorder {
    private Recorder() {}

    /** Whether any thread is being watched. A method asks for its thread's state only if one is. */
    @ForceInline
    public static boolean isBusy() {
        return ThreadState.anyWatched();
    }

    /** A method of the program or of Tactus begins. */
    @ForceInline
    public static @Nullable ThreadState enter() {
        return ThreadState.listening(0);
    }

    /** A method of the JDK begins. It is not recorded when it works for Tactus. */
    @ForceInline
    public static @Nullable ThreadState enterJdk() {
        return ThreadState.listening(ThreadState.IN_TACTUS);
    }

    /** The caller's line, which a method gives to {@link #restoreLine} when it returns. */
    @ForceInline
    public static int saveLine(@Nullable ThreadState thread) {
        return thread == null ? 0 : thread.line;
    }

    @ForceInline
    public static void restoreLine(int line, @Nullable ThreadState thread) {
        if (thread != null) {
            thread.line = line;
        }
    }

    /** The program is about to make a call. */
    @ForceInline
    public static void calling(int site, @Nullable ThreadState thread) {
        if (thread != null) {
            thread.call(site);
        }
    }

    /** Tactus is about to call the JDK. */
    @ForceInline
    public static void callingForTactus(@Nullable ThreadState thread) {
        if (thread != null) {
            thread.line |= ThreadState.IN_TACTUS;
        }
    }

    @ForceInline
    public static void mute(@Nullable ThreadState thread) {
        if (thread != null) {
            thread.muted++;
        }
    }

    @ForceInline
    public static void unmute(@Nullable ThreadState thread) {
        if (thread != null) {
            thread.muted--;
        }
    }

    /** Takes a shadow that may be the holder's, and returns a better guess for the next access. */
    @ForceInline
    public static @Nullable Shadow readField(
            @Nullable Object holder, int site, @Nullable Shadow guess, @Nullable ThreadState thread) {
        return thread == null || holder == null ? guess : Memory.field(thread, holder, guess, site, false);
    }

    @ForceInline
    public static @Nullable Shadow writeField(
            @Nullable Object holder, int site, @Nullable Shadow guess, @Nullable ThreadState thread) {
        return thread == null || holder == null ? guess : Memory.field(thread, holder, guess, site, true);
    }

    @ForceInline
    public static void draw(Object generator, int site, @Nullable ThreadState thread) {
        writeField(generator, site, null, thread);
    }

    @ForceInline
    public static void readStatic(int site, @Nullable ThreadState thread) {
        if (thread != null) {
            Memory.field(thread, null, null, site, false);
        }
    }

    @ForceInline
    public static void writeStatic(int site, @Nullable ThreadState thread) {
        if (thread != null) {
            Memory.field(thread, null, null, site, true);
        }
    }

    /** A library that sets a flag to what it is already, as Fleks's nested loops do, only reads it. */
    @ForceInline
    public static void writeFlag(Object holder, boolean old, boolean value, int site, @Nullable ThreadState thread) {
        if (thread != null) {
            Memory.field(
                    thread,
                    holder,
                    null,
                    site,
                    old != value || Site.get(site).rootPackage.isGame());
        }
    }

    /** The same for a constant of an enum, such as the mode that libGDX's {@code Animation} puts back. */
    @ForceInline
    public static void writeMode(
            Object holder, @Nullable Object old, @Nullable Object value, int site, @Nullable ThreadState thread) {
        writeFlag(holder, true, old == value && value instanceof Enum, site, thread);
    }

    /** A getter is about to fill a cache. The value is null if it is a number. */
    @ForceInline
    public static void fillCache(
            @Nullable Object holder, @Nullable Object value, int site, @Nullable ThreadState thread) {
        if (thread != null && holder != null) {
            Memory.fillCache(thread, holder, value, site);
        }
    }

    /** A field has given a reference. The holder is null if the field is static. */
    @ForceInline
    public static void gotReference(
            @Nullable Object holder, @Nullable Object value, int site, @Nullable ThreadState thread) {
        if (thread != null && Marks.any() && value != null) {
            Memory.follow(thread, holder, value, site);
        }
    }

    @ForceInline
    public static @Nullable Shadow readSlot(
            @Nullable Object array, int index, int site, @Nullable Shadow guess, @Nullable ThreadState thread) {
        return thread == null || array == null ? guess : Memory.slot(thread, array, guess, index, site, false);
    }

    @ForceInline
    public static @Nullable Shadow writeSlot(
            @Nullable Object array, int index, int site, @Nullable Shadow guess, @Nullable ThreadState thread) {
        return thread == null || array == null ? guess : Memory.slot(thread, array, guess, index, site, true);
    }

    @ForceInline
    public static void readSlots(@Nullable Object array, int from, int to, int site, @Nullable ThreadState thread) {
        if (thread != null && array != null) {
            Memory.slots(thread, array, from, to, site, false);
        }
    }

    @ForceInline
    public static void writeSlots(@Nullable Object array, int from, int to, int site, @Nullable ThreadState thread) {
        if (thread != null && array != null) {
            Memory.slots(thread, array, from, to, site, true);
        }
    }

    @ForceInline
    public static void readBuffer(int index, int count, Buffer buffer, int site, @Nullable ThreadState thread) {
        if (thread != null) {
            BufferMemory.access(thread, buffer, index, count, site, false);
        }
    }

    @ForceInline
    public static void writeBuffer(int index, int count, Buffer buffer, int site, @Nullable ThreadState thread) {
        if (thread != null) {
            BufferMemory.access(thread, buffer, index, count, site, true);
        }
    }

    /** An object or array is about to be cloned. */
    @ForceInline
    public static void readWhole(@Nullable Object source, int site, @Nullable ThreadState thread) {
        if (thread != null && source != null) {
            Memory.whole(thread, source, site);
        }
    }

    /** An object or array has just been made. */
    @ForceInline
    public static void made(@Nullable Object object, @Nullable ThreadState thread) {
        if (thread != null && object != null) {
            Memory.made(thread, object, 1);
        }
    }

    /** An array of arrays has just been made, with so many levels filled. */
    @ForceInline
    public static void madeNested(Object array, int levels, @Nullable ThreadState thread) {
        if (thread != null) {
            Memory.made(thread, array, levels);
        }
    }

    /** A concurrent class has given this out. */
    @ForceInline
    public static void gotElement(@Nullable Object value, Object holder, @Nullable ThreadState thread) {
        if (thread != null && Marks.any() && value != null) {
            Memory.followElement(thread, holder, value);
        }
    }

    /** A concurrent class is given this to keep. */
    @ForceInline
    public static void publish(@Nullable Object value, @Nullable ThreadState thread) {
        if (thread != null && value != null) {
            Publication.of(thread, value);
        }
    }

    /** The key is a concurrent map's, an atomic array's index, or null. */
    @ForceInline
    public static void getAtomic(Object holder, @Nullable Object key, int site, @Nullable ThreadState thread) {
        if (thread != null) {
            Atomics.use(thread, holder, key, Atomics.Use.GET, site);
        }
    }

    @ForceInline
    public static void setAtomic(Object holder, @Nullable Object key, int site, @Nullable ThreadState thread) {
        if (thread != null) {
            Atomics.use(thread, holder, key, Atomics.Use.SET, site);
        }
    }

    @ForceInline
    public static void changeAtomic(Object holder, @Nullable Object key, int site, @Nullable ThreadState thread) {
        if (thread != null) {
            Atomics.use(thread, holder, key, Atomics.Use.CHANGE, site);
        }
    }

    @ForceInline
    public static void gotThreadValue(@Nullable Object value, Object variable, @Nullable ThreadState thread) {
        if (thread != null) {
            ThreadValues.use(thread, variable, value, false);
        }
    }

    @ForceInline
    public static void setThreadValue(@Nullable Object value, Object variable, @Nullable ThreadState thread) {
        if (thread != null) {
            ThreadValues.use(thread, variable, value, true);
        }
    }

    @ForceInline
    public static void beginInitialValue(@Nullable ThreadState thread) {
        if (thread != null) {
            thread.initialising++;
        }
    }

    @ForceInline
    public static void endInitialValue(@Nullable ThreadState thread) {
        if (thread != null) {
            thread.initialising--;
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
    public static void shareOutsideUnits(@Nullable Object value, int site, @Nullable ThreadState thread) {
        if (thread == null || thread.watch == null || thread.watch.running == null) {
            share(value, site);
        }
    }

    @ForceInline
    public static void enterMonitor(@Nullable Object monitor, @Nullable ThreadState thread) {
        if (thread != null && monitor != null) {
            thread.lock(monitor, null, HeldLocks.Mode.MONITOR);
        }
    }

    /** Monitors nest, so this leaves the newest. */
    @ForceInline
    public static void exitMonitor(@Nullable ThreadState thread) {
        if (thread != null) {
            thread.unlock(null, HeldLocks.Mode.MONITOR);
        }
    }

    /** A concurrent map begins to compute a key's value. */
    @ForceInline
    public static void enterKey(Object map, @Nullable Object key, @Nullable ThreadState thread) {
        if (thread != null) {
            thread.lock(map, key, HeldLocks.Mode.KEY);
        }
    }

    @ForceInline
    public static void exitKey(@Nullable ThreadState thread) {
        if (thread != null) {
            thread.unlock(null, HeldLocks.Mode.KEY);
        }
    }

    /** An attempt on a lock has ended, and has taken it unless the stamp is 0. */
    @ForceInline
    public static void locked(long stamp, Object lock, boolean shared, @Nullable ThreadState thread) {
        if (thread != null && stamp != 0) {
            thread.lock(lock, null, shared ? HeldLocks.Mode.SHARED : HeldLocks.Mode.EXCLUSIVE);
        }
    }

    @ForceInline
    public static void unlocked(Object lock, boolean shared, @Nullable ThreadState thread) {
        if (thread != null) {
            thread.unlock(lock, shared ? HeldLocks.Mode.SHARED : HeldLocks.Mode.EXCLUSIVE);
        }
    }
}
