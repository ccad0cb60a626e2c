package dev.tactus.race.code;

import java.util.Set;

/** Whose a class is, which decides how it is woven. */
public enum Role {
    /** A class of the game, or of one of its libraries. */
    PROGRAM,
    /** Tactus's own, whose bookkeeping is never a race. */
    TACTUS,
    /** One of the JDK's plain mutable classes, such as a collection, a format, a shape or a generator. */
    WATCHED_JDK,
    /** Any other class of the JDK. Watching these would give false alarms, since they guard their state unseen. */
    OTHER_JDK;

    private static final String[] TACTUS_PACKAGES = {
        "dev/tactus/artemis/",
        "dev/tactus/ashley/",
        "dev/tactus/fleks/",
        "dev/tactus/inspector/",
        "dev/tactus/kotlin/",
        "dev/tactus/profiler/",
        "dev/tactus/runtime/"
    };
    private static final String[] JDK_PACKAGES = {"java/", "jdk/", "sun/", "com/sun/proxy/"};
    private static final Set<String> WATCHED_PACKAGES =
            Set.of("java/awt/geom", "java/util", "java/text", "jdk/random", "jdk/internal/random");
    private static final Set<String> WATCHED_CLASSES = Set.of(
            "java/awt/Dimension",
            "java/awt/Insets",
            "java/awt/Point",
            "java/awt/Polygon",
            "java/awt/Rectangle",
            "java/io/ByteArrayInputStream",
            "java/io/ByteArrayOutputStream",
            "java/io/CharArrayReader",
            "java/io/CharArrayWriter",
            "java/io/DataInputStream",
            "java/io/DataOutputStream",
            "java/io/StreamTokenizer",
            "java/io/StringReader",
            "java/io/StringWriter",
            "java/lang/AbstractStringBuilder",
            "java/lang/StringBuilder",
            "java/lang/StringBuffer",
            "java/nio/charset/CharsetDecoder",
            "java/nio/charset/CharsetEncoder",
            "java/security/MessageDigest",
            "java/sql/Timestamp",
            "java/util/regex/Matcher",
            "java/util/zip/Adler32",
            "java/util/zip/CRC32",
            "java/util/zip/CRC32C");

    /** Classes of the watched packages that hold the JDK's own caches, or whose work is recorded as a whole. */
    private static final Set<String> UNWATCHED_CLASSES = Set.of(
            "java/text/DateFormatSymbols",
            "java/text/DecimalFormatSymbols",
            "java/util/Currency",
            "java/util/DualPivotQuicksort",
            "java/util/ListResourceBundle",
            "java/util/Locale",
            "java/util/Objects",
            "java/util/Properties",
            "java/util/PropertyResourceBundle",
            "java/util/ResourceBundle",
            "java/util/ServiceLoader",
            "java/util/SimpleTimeZone",
            "java/util/TaskQueue",
            "java/util/TimeZone",
            "java/util/Timer",
            "java/util/TimerTask",
            "java/util/UUID");

    /** The role of a loaded class. */
    public static Role of(Class<?> type) {
        return of(type.getModule(), type.getName().replace('.', '/'));
    }

    /** The role of the class with this internal name. */
    public static Role of(Module module, String name) {
        if (startsWithAny(name, TACTUS_PACKAGES)) {
            return TACTUS;
        }
        boolean inJdkModule = module.isNamed()
                && (module.getName().startsWith("java.") || module.getName().startsWith("jdk."));
        if (!inJdkModule && !startsWithAny(name, JDK_PACKAGES)) {
            return PROGRAM;
        }
        int nested = name.indexOf('$');
        String outermost = nested < 0 ? name : name.substring(0, nested);
        String folder = name.substring(0, Math.max(0, name.lastIndexOf('/')));
        boolean watched = WATCHED_PACKAGES.contains(folder)
                ? !UNWATCHED_CLASSES.contains(outermost)
                : WATCHED_CLASSES.contains(outermost) || isBuffer(name);
        return watched ? WATCHED_JDK : OTHER_JDK;
    }

    /** Whether the class with this internal name is one of {@code java.nio}'s buffers. */
    public static boolean isBuffer(String name) {
        return name.startsWith("java/nio/")
                && name.lastIndexOf('/') == "java/nio".length()
                && name.contains("Buffer")
                && !name.contains("$")
                && !name.endsWith("Exception")
                && !name.endsWith("Mismatch");
    }

    private static boolean startsWithAny(String name, String[] prefixes) {
        for (String prefix : prefixes) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }
}
