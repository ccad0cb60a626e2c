package dev.tactus.race.agent;

import dev.tactus.race.code.Marks;
import dev.tactus.race.report.Console;
import dev.tactus.race.weave.Weaver;
import java.lang.instrument.Instrumentation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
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
        openBuffers(jvm);
        makeSharedGenerators();
        Weaver.install(jvm);
    }

    /** Only the boot class path gains access, so the game behaves as it does without the agent. */
    private static void openBuffers(Instrumentation jvm) {
        Map<String, Set<Module>> opens = Map.of("java.nio", Set.of(Installation.class.getModule()));
        jvm.redefineModule(Object.class.getModule(), Set.of(), Map.of(), opens, Set.of(), Map.of());
    }

    /** The JDK makes these on first use, and a unit that did so would pass for their owner. */
    @SuppressWarnings({"ReturnValueIgnored", "UnusedCollectionModifiedInPlace"})
    private static void makeSharedGenerators() {
        Math.random();
        StrictMath.random();
        Collections.shuffle(new ArrayList<>());
    }
}
