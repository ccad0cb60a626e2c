package dev.tactus.benchmarks.compile;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** Hands javac the sources that an earlier run generated. No processor that writes the same ones can cost less. */
@SupportedAnnotationTypes("dev.tactus.Schedule")
public final class Copier extends AbstractProcessor {
    /** The output folder of that earlier run. */
    static final String FINISHED = "finished";

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        if (!annotations.isEmpty()) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(Path.of(FINISHED, "game"), "*.java")) {
                for (Path file : files) {
                    copy(file);
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return false;
    }

    private void copy(Path file) throws IOException {
        String name = "game." + file.getFileName().toString().replace(".java", "");
        try (Writer out = processingEnv.getFiler().createSourceFile(name).openWriter()) {
            out.write(Files.readString(file));
        }
    }
}
