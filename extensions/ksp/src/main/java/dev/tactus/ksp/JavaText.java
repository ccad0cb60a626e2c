package dev.tactus.ksp;

import com.google.devtools.ksp.symbol.FileLocation;
import com.google.devtools.ksp.symbol.KSAnnotation;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSFunctionDeclaration;
import com.google.devtools.ksp.symbol.KSNode;
import com.google.devtools.ksp.symbol.Modifier;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads from the text of a Java file what KSP does not show of its declarations. */
final class JavaText {
    private JavaText() {}

    static String of(String path) {
        try {
            return new String(Files.readAllBytes(Path.of(path)), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** KSP lists the static members of a class after the others. */
    static List<KSDeclaration> inOrder(List<KSDeclaration> members) {
        Map<Integer, List<KSDeclaration>> byLine =
                members.stream().collect(Collectors.groupingBy(Nodes::line, TreeMap::new, Collectors.toList()));
        return byLine.values().stream().flatMap(JavaText::withinLine).toList();
    }

    /** KSP tells no columns, so methods that share a line go by where their names are declared in it. */
    private static Stream<KSDeclaration> withinLine(List<KSDeclaration> members) {
        boolean mixed = members.stream()
                        .filter(KSFunctionDeclaration.class::isInstance)
                        .map(member -> Nodes.is(member, Modifier.JAVA_STATIC))
                        .distinct()
                        .count()
                > 1;
        if (!mixed) {
            return members.stream();
        }
        String line = lineOf(members.get(0));
        return members.stream().sorted(Comparator.comparingInt(member -> {
            Matcher name = Pattern.compile(
                            "(?<!return|new)(?<=[\\w>\\]])\\s+" + Pattern.quote(Nodes.name(member)) + "\\s*\\(")
                    .matcher(line);
            return name.find() ? name.start() : 0;
        }));
    }

    static boolean isSealed(KSClassDeclaration type) {
        return Pattern.compile(
                        "(?<![\\w-])sealed\\s[\\w\\s]*?(class|interface)\\s+" + Pattern.quote(Nodes.name(type)) + "\\b")
                .matcher(lineOf(type))
                .find();
    }

    /** Whether an annotation has this text, in its lines up to the one that closes its parentheses. */
    static boolean contains(KSAnnotation annotation, String wanted) {
        StringBuilder text = new StringBuilder();
        for (String line : linesFrom(annotation).toList()) {
            text.append(line);
            if (text.chars().map(c -> c == '(' ? 1 : c == ')' ? -1 : 0).sum() <= 0) {
                break;
            }
        }
        return text.indexOf(wanted) >= 0;
    }

    private static String lineOf(KSNode node) {
        return linesFrom(node).findFirst().orElse("");
    }

    private static Stream<String> linesFrom(KSNode node) {
        return node.getLocation() instanceof FileLocation at
                ? of(at.getFilePath()).lines().skip(at.getLineNumber() - 1L)
                : Stream.empty();
    }
}
