package dev.tactus.benchmarks.compile;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** Hands javac a dispatcher that an earlier run wrote. No processor that writes the same file can cost less. */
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
            try (Writer out = processingEnv
                    .getFiler()
                    .createSourceFile("game.GameDispatcher")
                    .openWriter()) {
                out.write(Files.readString(Path.of(FINISHED, "game", "GameDispatcher.java")));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return false;
    }
}
