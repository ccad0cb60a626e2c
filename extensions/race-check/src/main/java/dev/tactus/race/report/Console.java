package dev.tactus.race.report;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;

/** Where the race check speaks when it does not throw: standard error. */
public final class Console {
    private static final Set<String> SAID = new HashSet<>();
    private static boolean onlyWarn;

    private Console() {}

    /** Takes the option {@code warn}. */
    public static void onlyWarn(boolean warn) {
        onlyWarn = warn;
    }

    /** Whether races are printed, and not thrown. */
    public static boolean onlyWarns() {
        return onlyWarn;
    }

    /** Prints a message. */
    public static void print(String message) {
        System.err.println(message);
    }

    /** Prints a message, unless one with this key has been printed. */
    public static void printOnce(String key, Supplier<String> message) {
        synchronized (SAID) {
            if (!SAID.add(key)) {
                return;
            }
        }
        print(message.get());
    }
}
