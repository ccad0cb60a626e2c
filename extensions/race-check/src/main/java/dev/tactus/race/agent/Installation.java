package dev.tactus.race.agent;

import dev.tactus.race.code.Marks;
import dev.tactus.race.code.StaticRoots;
import dev.tactus.race.heap.References;
import dev.tactus.race.report.Console;
import dev.tactus.race.weave.Weaver;
import java.lang.instrument.Instrumentation;
import java.util.ArrayList;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** Sets the race check up. Unlike {@link Agent}, this class is always on the boot class path. */
public final class Installation {
    private Installation() {}

    /** Ends the JVM if an option is wrong: an exception from an agent would bury the message in a crash report. */
    @SuppressWarnings("SystemExitOutsideMain")
    public static void install(@Nullable String text, Instrumentation jvm) {
        Options options;
        try {
            options = new Options(text);
        } catch (IllegalArgumentException e) {
            Console.print("[tactus:option] " + e.getMessage());
            System.exit(1);
            return;
        }
        Marks.ignore(options.ignored);
        Console.onlyWarn(options.warn);
        References.openWith(jvm);
        makeSharedGenerators();
        Weaver.install(jvm);
    }

    /** The JDK makes these on first use, and a unit that did so would pass for their owner. No unit sees their fields. */
    @SuppressWarnings({"ReturnValueIgnored", "UnusedCollectionModifiedInPlace"})
    private static void makeSharedGenerators() {
        Math.random();
        StrictMath.random();
        Collections.shuffle(new ArrayList<>());
        StaticRoots.add(Collections.class);
        for (Class<?> type : new Class<?>[] {Math.class, StrictMath.class}) {
            for (Class<?> holder : type.getDeclaredClasses()) {
                StaticRoots.add(holder);
            }
        }
    }
}
