package dev.tactus.ksp;

import com.google.devtools.ksp.processing.CodeGenerator;
import com.google.devtools.ksp.processing.SymbolProcessorEnvironment;
import com.google.devtools.ksp.symbol.KSNode;
import com.google.devtools.ksp.symbol.NonExistLocation;
import com.squareup.kotlinpoet.FileSpec;
import dev.tactus.processor.FrontEnd;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.RootType;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.report.ReportFolder;
import dev.tactus.processor.write.SourceFile;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Objects;

/** One round of KSP: where it takes files and messages. */
record KspFrontEnd(SymbolProcessorEnvironment environment, KspCompilation compilation, Messages messages)
        implements FrontEnd {
    /**
     * KSP shows only the files that a change touches, unless an output depends on the others. Any file may gain or lose
     * a system or a root, so this one depends on them all. It declares nothing, and so leaves nothing in the jar.
     */
    void dependOnEveryFile() {
        write(
                "dev/tactus/ksp/Inputs",
                "kt",
                "// Makes KSP show Tactus every file of this module after any change.\npackage dev.tactus.ksp\n");
    }

    @Override
    public void write(RootType root, SourceFile file) throws IOException {
        if (compilation.isInSource(file.path().replace('/', '.'))) {
            throw new IOException("this module already has a class of that name");
        }
        write(file.path(), "java", file.text());
    }

    @Override
    public void writeKotlin(Plan plan) {
        new BridgeWriter(rootOf(plan.schedule().root())).write(plan).ifPresent(this::write);
        new DurationCalls(compilation, plan.schedule()).write().ifPresent(this::write);
    }

    private void write(FileSpec file) {
        write(Nodes.pathIn(file.getPackageName(), file.getName()), "kt", file.toString());
    }

    private void write(String path, String extension, String text) {
        try (OutputStream out =
                environment.getCodeGenerator().createNewFileByPath(compilation.everyFile(), path, extension)) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public ReportFolder reports(RootType root) {
        return new KspReports(
                environment.getCodeGenerator(), compilation, rootOf(root).packageName());
    }

    private static KspClass rootOf(RootType root) {
        return (KspClass) Objects.requireNonNull(root.site().element());
    }

    @Override
    public void print(Problem problem, Site site) {
        KSNode node = site.element() instanceof KspDeclaration declaration ? written(declaration) : null;
        if (site.annotation() instanceof KspAnnotation annotation && Nodes.line(annotation.node) != Integer.MAX_VALUE) {
            node = annotation.node;
        }
        messages.add(problem, node == null ? NonExistLocation.INSTANCE : node.getLocation());
    }

    /** What the compiler adds, such as a record's constructor, has no line of its own. */
    private static KSNode written(KspDeclaration declaration) {
        return Nodes.line(declaration.node()) == Integer.MAX_VALUE
                ? declaration
                        .enclosing()
                        .map(around -> written((KspDeclaration) around))
                        .orElseGet(declaration::node)
                : declaration.node();
    }

    /** Where the reports of one dispatcher go. KSP keeps track of them only among the resources. */
    private record KspReports(CodeGenerator generator, KspCompilation compilation, String packageName)
            implements ReportFolder {

        @Override
        public Entry create(String name) {
            String path = Nodes.pathIn(packageName, name);
            OutputStream out = generator.createNewFileByPath(compilation.everyFile(), path, "");
            return new Entry(generated(path).toUri(), () -> out);
        }

        /** Beside the dispatcher, which has just been written, and whose name it has but for its ending. */
        @Override
        public Entry createUnasked(String name) {
            return Entry.onDisk(generated(Nodes.pathIn(packageName, name.replaceFirst("\\w+$", "java")))
                    .resolveSibling(name));
        }

        /** The shortest match is that of the right package, where one package's path ends in another's. */
        private Path generated(String path) {
            return generator.getGeneratedFile().stream()
                    .map(File::toPath)
                    .filter(file -> file.endsWith(path))
                    .min(Comparator.comparingInt(Path::getNameCount))
                    .orElseThrow();
        }
    }
}
