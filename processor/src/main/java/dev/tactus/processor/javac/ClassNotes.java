package dev.tactus.processor.javac;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tactus.processor.model.problem.Tag;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/**
 * What the source of a top-level class says and its class file may not: where it lies, its parameters' names, and which
 * of our warnings it silences.
 *
 * <p>A module's notes are one file among its generated sources. Each class has a line with its name, and then a line
 * for each note: a tab, the key, a tab and the value. The file is written without the {@code Filer}, since Gradle deletes
 * a processor's files before it compiles again.
 */
final class ClassNotes {
    private static final String FILE = "tactus-classes.txt";
    private static final String ROOT = "root";
    private static final String SOURCE = "source";
    private static final String REMOVED = "removed";
    private static final List<String> WARNINGS =
            Arrays.stream(Tag.values()).filter(Tag::isWarning).map(Tag::label).toList();

    private final Map<String, String> notes = new TreeMap<>();

    /** {@code source} is the path of the class's file, relative to the generated sources. */
    static ClassNotes of(TypeElement topLevel, boolean hasRoot, Optional<String> source) {
        ClassNotes result = new ClassNotes();
        if (hasRoot) {
            result.notes.put(ROOT, "true");
        }
        source.ifPresent(file -> result.notes.put(SOURCE, file));
        result.add(topLevel);
        return result;
    }

    private void add(Element element) {
        SuppressWarnings suppressed =
                element.getAnnotationMirrors().isEmpty() ? null : element.getAnnotation(SuppressWarnings.class);
        if (suppressed != null) {
            Arrays.stream(suppressed.value())
                    .filter(WARNINGS::contains)
                    .forEach(warning -> notes.put(keyOf(element) + " " + warning, "off"));
        }
        if (element instanceof ExecutableElement method
                && !method.getParameters().isEmpty()) {
            StringJoiner names = new StringJoiner(",");
            for (VariableElement parameter : method.getParameters()) {
                names.add(parameter.getSimpleName());
                add(parameter);
            }
            notes.put(keyOf(method), names.toString());
        } else if (element instanceof TypeElement) {
            element.getEnclosedElements().forEach(this::add);
        }
    }

    boolean hasRoot() {
        return notes.containsKey(ROOT);
    }

    /** Whether its file has been compiled without it, so that only its class file is left. */
    boolean isRemoved() {
        return notes.containsKey(REMOVED);
    }

    void markRemoved() {
        notes.put(REMOVED, "true");
    }

    Optional<String> source() {
        return Optional.ofNullable(notes.get(SOURCE));
    }

    boolean suppresses(Element element, String warning) {
        return notes.containsKey(keyOf(element) + " " + warning)
                || (!isTopLevel(element) && suppresses(outerOf(element), warning));
    }

    Optional<String> nameOf(VariableElement parameter) {
        return Optional.ofNullable(notes.get(keyOf(outerOf(parameter))))
                .flatMap(names ->
                        Arrays.stream(names.split(",")).skip(indexOf(parameter)).findFirst());
    }

    static TypeElement topLevelOf(Element element) {
        return isTopLevel(element) ? (TypeElement) element : topLevelOf(outerOf(element));
    }

    private static Element outerOf(Element element) {
        return requireNonNull(element.getEnclosingElement());
    }

    private static boolean isTopLevel(Element element) {
        return outerOf(element).getKind() == ElementKind.PACKAGE;
    }

    /** Such as {@code Movement.steer(World,FLOAT)}, from source and from a class file alike. */
    private static String keyOf(Element element) {
        if (isTopLevel(element)) {
            return element.getSimpleName().toString();
        }
        String outer = keyOf(outerOf(element)) + ".";
        if (element instanceof ExecutableElement method) {
            StringJoiner key = new StringJoiner(",", outer + method.getSimpleName() + "(", ")");
            method.getParameters().forEach(parameter -> key.add(keyOf(parameter.asType())));
            return key.toString();
        }
        return outer + (element.getKind() == ElementKind.PARAMETER ? indexOf(element) : element.getSimpleName());
    }

    private static CharSequence keyOf(TypeMirror type) {
        return switch (type.getKind()) {
            case DECLARED -> ((DeclaredType) type).asElement().getSimpleName();
            case ARRAY -> keyOf(((ArrayType) type).getComponentType()) + "[]";
            default -> type.getKind().name();
        };
    }

    private static int indexOf(Element parameter) {
        return ((ExecutableElement) outerOf(parameter)).getParameters().indexOf(parameter);
    }

    static boolean existIn(OutputFolders outputs) {
        return Files.exists(outputs.sources().resolve(FILE));
    }

    /** A module's notes, by the qualified names of their classes. */
    static NavigableMap<String, ClassNotes> read(OutputFolders outputs) throws IOException {
        NavigableMap<String, ClassNotes> module = new TreeMap<>();
        ClassNotes current = new ClassNotes();
        for (String line :
                existIn(outputs) ? Files.readAllLines(outputs.sources().resolve(FILE), UTF_8) : List.<String>of()) {
            String[] fields = line.split("\t", 3);
            if (fields.length == 3) {
                current.notes.put(fields[1], fields[2]);
            } else {
                current = new ClassNotes();
                module.put(line, current);
            }
        }
        return module;
    }

    /** A module with no root has no file. */
    static void write(OutputFolders outputs, NavigableMap<String, ClassNotes> module) throws IOException {
        Path file = outputs.sources().resolve(FILE);
        if (module.values().stream().noneMatch(ClassNotes::hasRoot)) {
            Files.deleteIfExists(file);
            return;
        }
        StringBuilder text = new StringBuilder();
        module.forEach((name, each) -> {
            text.append(name).append('\n');
            each.notes.forEach((key, value) ->
                    text.append('\t').append(key).append('\t').append(value).append('\n'));
        });
        Files.createDirectories(outputs.sources());
        Files.writeString(file, text, UTF_8);
    }
}
