package dev.tactus.processor.source;

import dev.tactus.processor.model.Wording;

/** The classes of Kotlin that matter to a schedule. */
public final class Kotlin {
    public static final String METADATA = named("Metadata");
    public static final String DURATION = named("time.Duration");
    public static final String CONTINUATION = named("coroutines.Continuation");
    public static final String JVM_INLINE = named("jvm.JvmInline");
    public static final String JVM_OVERLOADS = named("jvm.JvmOverloads");
    public static final String JVM_STATIC = named("jvm.JvmStatic");

    /** What the receiver of an extension function is called, as its first parameter. */
    public static final String RECEIVER = "this";

    private Kotlin() {}

    /** Our jar has its own copy of Kotlin's library in another package, and shading would rename a whole name too. */
    private static String named(String rest) {
        return String.join(".", "kotlin", rest);
    }

    /** The getter that Kotlin gives a property. */
    public static String getterOf(String property) {
        return property.matches("is[^a-z].*") ? property : "get" + Wording.capitalize(property);
    }

    /** Whether a class is one of Kotlin's own, such as {@code UInt}. */
    public static boolean isBuiltIn(String qualifiedName) {
        return qualifiedName.startsWith(named(""));
    }
}
