package dev.tactus.ksp;

import com.google.devtools.ksp.processing.CodeGenerator;
import dev.tactus.processor.report.ReportFolder;
import java.io.File;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Comparator;

/** Where the reports of one dispatcher go. KSP keeps track of them only among the resources. */
record KspReports(CodeGenerator generator, KspCompilation compilation, String packageName) implements ReportFolder {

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
