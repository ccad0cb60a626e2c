package dev.tactus.race.code;

import java.util.List;

/** What the user has asked the check to pass over, with {@code @Shared} or {@code ignore=}. */
public final class Marks {
    private static String[] ignored = {};
    private static boolean any;

    private Marks() {}

    /** Takes the names of {@code ignore=}, before any class is woven. */
    public static void ignore(List<String> names) {
        ignored = new String[names.size()];
        for (int i = 0; i < ignored.length; i++) {
            ignored[i] = "." + names.get(i).replace('$', '.');
            any = true;
        }
    }

    /** Whether {@code ignore=} names this class, or a package around it. */
    public static boolean ignores(String name) {
        return matches(name, true);
    }

    /** Whether {@code ignore=} names this very field, in full or by the end of its name. */
    static boolean names(String field) {
        return matches(field, false);
    }

    private static boolean matches(String name, boolean byPackage) {
        if (ignored.length == 0) {
            return false;
        }
        String dotted = "." + name.replace('/', '.').replace('$', '.');
        for (String each : ignored) {
            boolean isPackage = byPackage && each.endsWith("*");
            if (isPackage ? (dotted + ".").regionMatches(0, each, 0, each.length() - 1) : dotted.endsWith(each)) {
                return true;
            }
        }
        return false;
    }

    /** Notes that a class with a mark is being loaded. */
    public static void found() {
        any = true;
    }

    /** Whether the program has any mark. One that has none need not look for them. */
    public static boolean any() {
        return any;
    }
}
