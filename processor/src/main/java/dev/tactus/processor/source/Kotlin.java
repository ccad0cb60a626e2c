package dev.tactus.processor.source;

import dev.tactus.processor.model.Wording;
import java.util.Optional;
import javax.lang.model.SourceVersion;

/** The classes of Kotlin that matter to a schedule. */
public final class Kotlin {
    public static final String METADATA = named("Metadata");
    public static final String DURATION = named("time.Duration");
    public static final String CONTINUATION = named("coroutines.Continuation");
    public static final String JVM_INLINE = named("jvm.JvmInline");
    public static final String JVM_OVERLOADS = named("jvm.JvmOverloads");
    public static final String JVM_STATIC = named("jvm.JvmStatic");
    public static final String JVM_SYNTHETIC = named("jvm.JvmSynthetic");
    public static final String TRANSIENT = named("jvm.Transient");

    /** What the receiver of an extension function is called, as its first parameter. */
    public static final String RECEIVER = "this";

    /** What a context parameter that has no name is called. */
    public static final String UNNAMED = "_";

    private Kotlin() {}

    /** Our jar has its own copy of Kotlin's library in another package, and shading would rename a whole name too. */
    private static String named(String rest) {
        return String.join(".", "kotlin", rest);
    }

    /** The getter that Kotlin gives a property. */
    public static String getterOf(String property) {
        return property.matches("is[^a-z].*") ? property : "get" + Wording.capitalize(property);
    }

    /** The barrier of a function whose method has this name, such as one in backticks or a keyword of Java. */
    public static Optional<String> barrierOfName(String jvmName) {
        return SourceVersion.isName(jvmName) ? Optional.empty() : Optional.of("has a name that Java cannot write");
    }

    /** The fix for a class or field that has such a name. */
    public static Optional<String> concealmentOfName(String name) {
        return barrierOfName(name).map(unused -> "Rename it, since Java cannot write `" + name + "`.");
    }

    /** Whether a class is one of Kotlin's own, such as {@code UInt}. */
    public static boolean isBuiltIn(String qualifiedName) {
        return qualifiedName.startsWith(named(""));
    }
}
