package dev.tactus.docs;

import static java.util.stream.Collectors.joining;

import dev.tactus.docs.Piece.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The pieces of some snippets, and the source files that they make. */
record Program(List<Piece> pieces) {
    static final Program EMPTY = new Program(List.of());

    private static final String HEADER = "package game; import dev.tactus.*; import dev.tactus.phases.*;"
            + " import dev.tactus.runtime.*; import java.util.*; ";
    private static final String STATEMENTS = "Statements";
    private static final Pattern PACKAGE = Pattern.compile("package ([\\w.]+);");
    private static final Pattern ANNOTATION = Pattern.compile("(?m)(?:^\\s*|\\(|, )@(\\w+)");

    /** Adds a snippet, whose types replace those of the same name. */
    Program with(String snippet) {
        List<Piece> added = Piece.split(snippet);
        List<Piece> all = new ArrayList<>(pieces);
        all.removeIf(old -> !old.name().isEmpty()
                && added.stream().anyMatch(each -> each.name().equals(old.name())));
        all.addAll(added);
        return new Program(List.copyOf(all));
    }

    /** Whether it has systems that the processor would pass over, for want of a root. */
    boolean lacksRoot() {
        List<String> used = pieces.stream()
                .flatMap(piece -> ANNOTATION.matcher(piece.source()).results())
                .map(match -> match.group(1))
                .filter(name -> Program.class.getResource("/dev/tactus/" + name + ".class") != null)
                .toList();
        return !used.isEmpty() && !used.contains("Schedule");
    }

    /** The source of each file, by the name of its class. */
    Map<String, String> files() {
        String header = HEADER + joined(Kind.IMPORT).replaceAll("//.*|\\n", " ");
        Map<String, String> files = new LinkedHashMap<>();
        for (Piece piece : pieces) {
            if (piece.kind() == Kind.FILE) {
                files.put(piece.name(), piece.source());
            } else if (piece.kind() == Kind.TYPE) {
                files.put(piece.name(), header + piece.source());
            }
        }
        if (has(Kind.MEMBER)) {
            files.put("Systems", header + "final class Systems {\n" + joined(Kind.MEMBER) + "\n}");
        }
        if (has(Kind.STATEMENT)) {
            files.put(
                    STATEMENTS,
                    header + "final class " + STATEMENTS
                            + " { public static void main(String[] args) throws Exception {\n" + joined(Kind.STATEMENT)
                            + "\n} }");
        }
        return files;
    }

    /** The class that holds the statements, or else the one with a {@code main}. */
    Optional<String> mainClass() {
        if (has(Kind.STATEMENT)) {
            return Optional.of("game." + STATEMENTS);
        }
        return files().entrySet().stream()
                .filter(file -> file.getValue().contains(" void main("))
                .flatMap(file ->
                        PACKAGE.matcher(file.getValue()).results().map(match -> match.group(1) + "." + file.getKey()))
                .findFirst();
    }

    private boolean has(Kind kind) {
        return pieces.stream().anyMatch(piece -> piece.kind() == kind);
    }

    private String joined(Kind kind) {
        return pieces.stream()
                .filter(piece -> piece.kind() == kind)
                .map(Piece::source)
                .collect(joining("\n"));
    }
}
