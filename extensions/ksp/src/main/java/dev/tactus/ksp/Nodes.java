package dev.tactus.ksp;

import com.google.devtools.ksp.symbol.ClassKind;
import com.google.devtools.ksp.symbol.FileLocation;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSFunctionDeclaration;
import com.google.devtools.ksp.symbol.KSName;
import com.google.devtools.ksp.symbol.KSNode;
import com.google.devtools.ksp.symbol.KSPropertyAccessor;
import com.google.devtools.ksp.symbol.KSPropertyDeclaration;
import com.google.devtools.ksp.symbol.KSValueParameter;
import com.google.devtools.ksp.symbol.Modifier;
import com.google.devtools.ksp.symbol.Origin;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import kotlin.sequences.Sequence;
import kotlin.sequences.SequencesKt;

/** Questions about KSP's nodes that its API leaves to Kotlin's library, or to its callers. */
final class Nodes {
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

    /** Whether it lies in a function's body, an object expression or an enum's entry. */
    static boolean isLocal(KSNode node) {
        KSNode declaration = node instanceof KSValueParameter ? node.getParent() : node;
        for (KSNode each = declaration == null ? null : declaration.getParent();
                each != null;
                each = each.getParent()) {
            boolean isBody = each instanceof KSFunctionDeclaration
                    || (each instanceof KSPropertyDeclaration && !(declaration instanceof KSPropertyAccessor))
                    || (each instanceof KSClassDeclaration type
                            && (type.getClassKind() == ClassKind.ENUM_ENTRY || type.getQualifiedName() == null));
            if (isBody) {
                return true;
            }
        }
        return false;
    }

    /** Its line, or the last of all where it has none. */
    static int line(KSNode node) {
        return node.getLocation() instanceof FileLocation location ? location.getLineNumber() : Integer.MAX_VALUE;
    }

    static String lineAt(FileLocation location) {
        return linesFrom(location).stream().findFirst().orElse("");
    }

    static List<String> linesFrom(FileLocation location) {
        try {
            return new String(Files.readAllBytes(Path.of(location.getFilePath())), StandardCharsets.UTF_8)
                    .lines()
                    .skip(location.getLineNumber() - 1L)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
