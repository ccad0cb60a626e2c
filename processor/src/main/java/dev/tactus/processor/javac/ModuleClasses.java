package dev.tactus.processor.javac;

import dev.tactus.processor.declare.Annotations;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.write.SourceFile;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/**
 * The top-level classes of a module that matter to its schedules. A compiler shows only those that it is compiling, so
 * the others are recalled from the notes of earlier compiles, and a partial compile reads what a whole one does.
 */
final class ModuleClasses {
    private static final String REBUILD = "Rebuild the module from clean.";

    private final Optional<OutputFolders> outputs;
    private final List<Problem> problems = new ArrayList<>();

    /** The classes that the compiler has shown, each with its source file if it has a syntax tree. */
    private final NavigableMap<String, Optional<String>> shown = new TreeMap<>();

    private final Set<String> compiled = new HashSet<>();
    private final Set<String> origins = new HashSet<>();

    /** The classes that are no longer in any source, but still have a class file. */
    private final Set<String> deleted = new TreeSet<>();

    private NavigableMap<String, ClassNotes> notes = new TreeMap<>();
    private boolean isFirstRound = true;

    ModuleClasses(Optional<OutputFolders> outputs) {
        this.outputs = outputs;
    }

    /** Begins a round, and returns its classes. Those of the first round include the recalled classes. */
    List<SourceClass> enter(JavacCompilation compilation, List<SourceClass> given) {
        List<SourceClass> all = new ArrayList<>(given);
        given.forEach(type -> show(compilation, ((JavacClass) type).element));
        if (isFirstRound && outputs.isPresent()) {
            all.addAll(recall(compilation, outputs.get(), given.stream().anyMatch(ModuleClasses::hasRoot)));
        }
        isFirstRound = false;
        return all;
    }

    /** Gradle also shows classes that it does not compile. It has deleted the class files of those that it does. */
    private void show(JavacCompilation compilation, TypeElement type) {
        String name = type.getQualifiedName().toString();
        Optional<URI> file =
                compilation.syntax.unitOf(type).map(unit -> unit.getSourceFile().toUri());
        boolean isOld = file.isEmpty()
                && compilation.elements.getClass().getName().startsWith("com.sun.")
                && outputs.filter(each -> each.hasClass(name)).isPresent();
        if (!isOld) {
            compiled.add(name);
        }
        shown.put(name, file.flatMap(uri -> outputs.flatMap(each -> each.pathTo(uri))));
    }

    private List<SourceClass> recall(JavacCompilation compilation, OutputFolders folders, boolean rootIsShown) {
        try {
            notes = ClassNotes.read(folders);
        } catch (IOException e) {
            reportStale(
                    "Cannot read what earlier compiles have left in %s: %s.".formatted(folders.sources(), e), REBUILD);
        }
        boolean touchesSchedule = compiled.stream().anyMatch(notes::containsKey);
        notes.keySet().removeIf(name -> compiled.contains(name) || !folders.hasClass(name));
        // Gradle deletes old class files itself, and its cache may bring notes from a checkout with other paths.
        if (!compilation.syntax.isUnderGradle) {
            notes.forEach((name, each) -> each.source().filter(folders::lacks).ifPresent(file -> deleted.add(name)));
        }
        // If the source of every root is missing, the sources have been moved and not deleted.
        if (!rootIsShown
                && notes.entrySet().stream()
                        .allMatch(each -> !each.getValue().hasRoot() || deleted.contains(each.getKey()))) {
            deleted.clear();
        }
        Set<Optional<String>> compiledFiles = new HashSet<>(shown.values());
        notes.forEach((name, each) -> {
            if (each.isRemoved() || (each.source().isPresent() && compiledFiles.contains(each.source()))) {
                each.markRemoved();
                deleted.add(name);
            }
        });
        List<SourceClass> recalled = new ArrayList<>();
        notes.forEach((name, each) -> {
            if (shown.containsKey(name) || deleted.contains(name)) {
                return;
            }
            Optional<SourceClass> type = compilation.find(name);
            type.ifPresent(recalled::add);
            if (type.isEmpty() && each.hasRoot() && touchesSchedule && !rootIsShown) {
                reportStale(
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

    Optional<ClassNotes> notesOn(Element element) {
        return notes.isEmpty()
                ? Optional.empty()
                : Optional.ofNullable(notes.get(
                        ClassNotes.topLevelOf(element).getQualifiedName().toString()));
    }

    /** Leaves the notes for the next compile, and returns the edits that this compile could not follow. */
    List<Problem> finish(JavacCompilation compilation) {
        deleted.stream()
                .filter(origins::contains)
                .forEach(name -> reportStale(
                        "A schedule still has %s: its source is gone, but its class file is not.".formatted(name),
                        REBUILD));
        if (outputs.isPresent() && (!origins.isEmpty() || ClassNotes.existIn(outputs.get()))) {
            AnnotationFinder finder = new AnnotationFinder();
            shown.forEach((name, source) ->
                    compilation.find(name).ifPresent(type -> note((JavacClass) type, source, finder)));
            try {
                ClassNotes.write(outputs.get(), notes);
            } catch (IOException e) {
                reportStale("Cannot leave notes for the next compile: " + e + ".", "Free the file's path.");
            }
        }
        return problems;
    }

    private void note(JavacClass type, Optional<String> source, AnnotationFinder finder) {
        String name = type.qualifiedName();
        if ((compiled.contains(name) || !notes.containsKey(name))
                && !Annotations.isGenerated(type)
                && (origins.contains(name) || finder.foundIn(type.element))) {
            notes.put(name, ClassNotes.of(type.element, hasRoot(type), source));
        }
    }

    private static boolean hasRoot(SourceClass topLevel) {
        return topLevel.withNested().anyMatch(Annotations::isRoot);
    }

    private void reportStale(String cause, String fix) {
        problems.add(new Problem(Tag.STALE, Site.NONE, cause, fix));
    }
}
