package dev.tactus.processor.javac;

import dev.tactus.processor.declare.Annotations;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.write.SourceFile;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/**
 * The top-level classes of a module that matter to its schedules. A compiler shows only those that it is compiling, so
 * the others are recalled from the notes of earlier compiles, and a partial compile reads what a whole one does.
 */
final class ModuleClasses {
    private static final String REBUILD = "Rebuild the module from clean.";

    private final Optional<Outputs> outputs;
    private final List<Problem> problems = new ArrayList<>();

    /** Those that the compiler has shown, each with its source file if it is being compiled and that is known. */
    private final NavigableMap<String, Optional<String>> shown = new TreeMap<>();

    private final Set<String> compiled = new HashSet<>();
    private final Set<String> origins = new HashSet<>();

    /** Those whose source has been deleted, and whose class file has not. */
    private final Set<String> deleted = new TreeSet<>();

    private NavigableMap<String, ClassNotes> notes = new TreeMap<>();
    private boolean isFirstRound = true;

    ModuleClasses(Optional<Outputs> outputs) {
        this.outputs = outputs;
    }

    /** Begins a round, and returns its classes: in the first, the recalled ones too. */
    List<SourceClass> enter(JavacCompilation compilation, List<SourceClass> given) {
        List<SourceClass> all = new ArrayList<>(given);
        for (SourceClass type : given) {
            show(compilation, ((JavacClass) type).element);
        }
        if (isFirstRound && outputs.isPresent()) {
            all.addAll(recall(compilation, outputs.get(), given.stream().anyMatch(ModuleClasses::hasRoot)));
        }
        isFirstRound = false;
        compilation.files.restoreNames(parameter -> notesOn(parameter).flatMap(each -> each.nameOf(parameter)));
        return all;
    }

    /** Gradle hides javac's trees and shows it old classes too, having deleted those that it compiles again. */
    private void show(JavacCompilation compilation, TypeElement type) {
        String name = type.getQualifiedName().toString();
        Optional<URI> file =
                compilation.files.unitOf(type).map(unit -> unit.getSourceFile().toUri());
        boolean isOld = file.isEmpty()
                && compilation.elements.getClass().getName().startsWith("com.sun.")
                && outputs.filter(each -> each.hasClass(name)).isPresent();
        if (!isOld) {
            compiled.add(name);
        }
        shown.put(name, file.flatMap(uri -> outputs.flatMap(each -> each.pathTo(uri))));
    }

    private List<SourceClass> recall(JavacCompilation compilation, Outputs folders, boolean rootIsShown) {
        try {
            notes = ClassNotes.read(folders);
        } catch (IOException e) {
            stale("Cannot read what earlier compiles have left in %s: %s.".formatted(folders.sources(), e), REBUILD);
        }
        boolean touchesSchedule = compiled.stream().anyMatch(notes::containsKey);
        notes.keySet().removeIf(name -> compiled.contains(name) || !folders.hasClass(name));
        notes.forEach((name, each) -> {
            if (each.source()
                    .filter(file ->
                            !Files.exists(folders.sources().resolve(file).normalize()))
                    .isPresent()) {
                deleted.add(name);
            }
        });
        // With no root's source in its place, it is the sources that have moved.
        if (!rootIsShown
                && notes.entrySet().stream()
                        .allMatch(each -> !each.getValue().hasRoot() || deleted.contains(each.getKey()))) {
            deleted.clear();
        }
        List<SourceClass> recalled = new ArrayList<>();
        notes.forEach((name, each) -> {
            if (shown.containsKey(name) || deleted.contains(name)) {
                return;
            }
            Optional<SourceClass> type = compilation.find(name);
            type.ifPresent(recalled::add);
            if (type.isEmpty() && each.hasRoot() && touchesSchedule && !rootIsShown) {
                stale(
                        "The dispatcher of %s cannot follow this edit: that root is not on the class path."
                                .formatted(name),
                        "Add %s to the class path, or compile the whole module.".formatted(folders.classes()));
            }
        });
        return recalled;
    }

    void noteOrigins(List<SourceClass> classes) {
        classes.forEach(type -> origins.add(type.qualifiedName()));
    }

    boolean isCompiled(SourceClass topLevel) {
        return compiled.contains(topLevel.qualifiedName());
    }

    boolean isBuilt(SourceFile file) {
        return outputs.filter(each -> each.isBuilt(file)).isPresent();
    }

    /** Whether the source of a class that is not being compiled silenced a warning. */
    boolean suppressed(Element element, String warning) {
        return notesOn(element)
                .filter(each -> each.suppresses(element, warning))
                .isPresent();
    }

    private Optional<ClassNotes> notesOn(Element element) {
        return notes.isEmpty() ? Optional.empty() : Optional.ofNullable(notes.get(ClassNotes.topLevelOf(element)));
    }

    /** Leaves the notes for the next compile, and reports what this one could not follow. */
    void finish(JavacCompilation compilation, Consumer<Problem> report) {
        deleted.stream()
                .filter(origins::contains)
                .forEach(name -> stale(
                        "A schedule still has %s: its source is gone, but its class file is not.".formatted(name),
                        REBUILD));
        if (outputs.isPresent() && (!origins.isEmpty() || ClassNotes.existIn(outputs.get()))) {
            Annotated annotated = new Annotated();
            shown.forEach((name, source) ->
                    compilation.find(name).ifPresent(type -> note((JavacClass) type, source, annotated)));
            try {
                ClassNotes.write(outputs.get(), notes);
            } catch (IOException e) {
                stale("Cannot leave notes for the next compile: " + e + ".", "Free the file's path.");
            }
        }
        problems.forEach(report);
    }

    private void note(JavacClass type, Optional<String> source, Annotated annotated) {
        String name = type.qualifiedName();
        if ((compiled.contains(name) || !notes.containsKey(name))
                && !Annotations.isGenerated(type)
                && (origins.contains(name) || annotated.test(type.element))) {
            notes.put(name, ClassNotes.take(type.element, hasRoot(type), source));
        }
    }

    private static boolean hasRoot(SourceClass topLevel) {
        return topLevel.withNested().anyMatch(Annotations::isRoot);
    }

    private void stale(String cause, String fix) {
        problems.add(new Problem(Tag.STALE, Site.NONE, cause, fix));
    }
}
