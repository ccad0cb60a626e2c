package dev.tactus.ksp;

import com.google.devtools.ksp.symbol.FileLocation;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import dev.tactus.processor.javac.LocalClasses;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** KSP shows nothing of a body in Java's source, so javac's parser looks there for the local classes. */
final class JavaBodies {
    private JavaBodies() {}

    static void report(String path, KspCompilation compilation, Messages messages) {
        String text = JavaText.of(path);
        if (!text.contains("dev.tactus")) {
            return;
        }
        JavaFileObject file = new SimpleJavaFileObject(new File(path).toURI(), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }
        };
        // The build's own javac reports what does not parse.
        JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, unused -> {}, List.of("-proc:none"), null, List.of(file));
        try {
            for (CompilationUnitTree unit : task.parse()) {
                SourcePositions positions = Trees.instance(task).getSourcePositions();
                LocalClasses.find(unit, compilation, (problem, annotation) -> {
                    long line = unit.getLineMap().getLineNumber(positions.getStartPosition(unit, annotation));
                    messages.add(problem, new FileLocation(path, (int) line));
                });
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
