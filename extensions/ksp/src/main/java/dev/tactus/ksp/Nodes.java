package dev.tactus.ksp;

import com.google.devtools.ksp.symbol.FileLocation;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSFile;
import com.google.devtools.ksp.symbol.KSFunctionDeclaration;
import com.google.devtools.ksp.symbol.KSName;
import com.google.devtools.ksp.symbol.KSNode;
import com.google.devtools.ksp.symbol.KSPropertyDeclaration;
import com.google.devtools.ksp.symbol.Modifier;
import com.google.devtools.ksp.symbol.Origin;
import java.util.List;
import java.util.stream.Stream;
import kotlin.sequences.Sequence;
import kotlin.sequences.SequencesKt;

/** Questions about KSP's nodes that its API leaves to Kotlin's library, or to its callers. */
final class Nodes {
    /** Whether this KSP is new enough to know of context parameters. */
    static final boolean SHOWS_CONTEXT = Stream.of(KSFunctionDeclaration.class.getMethods())
            .anyMatch(method -> method.getName().equals("getContextParameters"));

    private Nodes() {}

    static <T> List<T> list(Sequence<T> sequence) {
        return SequencesKt.toList(sequence);
    }

    static <T> Stream<T> stream(Sequence<T> sequence) {
        return list(sequence).stream();
    }

    static String name(KSDeclaration declaration) {
        return declaration.getSimpleName().asString();
    }

    static String qualifiedName(KSDeclaration declaration) {
        KSName name = declaration.getQualifiedName();
        return name == null ? name(declaration) : name.asString();
    }

    static boolean is(KSDeclaration declaration, Modifier modifier) {
        return declaration.getModifiers().contains(modifier);
    }

    static boolean isJava(KSDeclaration declaration) {
        return declaration.getOrigin() == Origin.JAVA || declaration.getOrigin() == Origin.JAVA_LIB;
    }

    static boolean isInSource(KSDeclaration declaration) {
        return declaration.getOrigin() == Origin.JAVA || declaration.getOrigin() == Origin.KOTLIN;
    }

    /** Whether a property can be read with no receiver or context but its owner. */
    static boolean standsAlone(KSPropertyDeclaration property) {
        return property.getExtensionReceiver() == null
                && (!SHOWS_CONTEXT || property.getContextParameters().isEmpty());
    }

    /** The file of a top-level declaration, such as {@code com/acme/Movement.kt}. A compiled one tells no name. */
    static String fileOf(KSDeclaration declaration, String likelyName) {
        KSFile file = declaration.getContainingFile();
        String name = file == null || file.getFileName().endsWith(".class") ? likelyName : file.getFileName();
        return pathIn(declaration.getPackageName().asString(), name);
    }

    static String pathIn(String packageName, String name) {
        return packageName.isEmpty() ? name : packageName.replace('.', '/') + "/" + name;
    }

    /** Its line, or the last of all where it has none. */
    static int line(KSNode node) {
        return node.getLocation() instanceof FileLocation location ? location.getLineNumber() : Integer.MAX_VALUE;
    }
}
