package dev.tactus.processor.cases;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.tactus.Schedule;
import dev.tactus.processor.Fixtures;
import dev.tactus.processor.javac.TactusProcessor;
import dev.tactus.runtime.Dispatcher;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles into one folder, with the processor and every lint on, so that what one call compiles is a library to the
 * next. All share a file manager, since opening the JDK's classes takes longer than a small program does.
 */
final class Javac implements AutoCloseable {
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final StandardJavaFileManager FILES = COMPILER.getStandardFileManager(null, Locale.ROOT, UTF_8);
    private static final String IMPORTS =
            "import dev.tactus.*; import dev.tactus.phases.*; import dev.tactus.runtime.*; import java.util.*;"
                    + " import static dev.tactus.processor.cases.Log.log; ";

    private final Path folder = Files.createTempDirectory("tactus");
    private final Path classes = Files.createDirectory(folder.resolve("classes"));
    private final Path generated = Files.createDirectory(folder.resolve("generated"));

    Javac() throws IOException {}

    /** Each source is a file by its qualified name, less its package and imports. Returns the errors and warnings. */
    List<Message> compile(Map<String, String> sources, List<String> options, Processor... others) throws IOException {
        FILES.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
        FILES.setLocationFromPaths(StandardLocation.SOURCE_OUTPUT, List.of(generated));
        FILES.setLocationFromPaths(
                StandardLocation.CLASS_PATH,
                List.of(
                        classes,
                        Fixtures.homeOf(Schedule.class),
                        Fixtures.homeOf(Dispatcher.class),
                        Fixtures.homeOf(Log.class)));
        List<String> all = new ArrayList<>(List.of("-Xlint:all,-auxiliaryclass,-classfile", "-Xmaxerrs", "1000"));
        all.addAll(options);
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        JavaCompiler.CompilationTask task = COMPILER.getTask(
                null,
                FILES,
                diagnostics,
                all,
                null,
                sources.entrySet().stream()
                        .map(source -> file(source.getKey(), source.getValue()))
                        .toList());
        task.setProcessors(Stream.concat(Stream.of(others), Stream.of(new TactusProcessor()))
                .toList());
        task.call();
        return diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() != Diagnostic.Kind.NOTE)
                .map(Message::of)
                .toList();
    }

    /** Calls the static method {@code main()} of a class, and returns what was logged. */
    List<String> run(String className) throws IOException, ReflectiveOperationException {
        Log.drain();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classes.toUri().toURL()}, Javac.class.getClassLoader())) {
            var main = loader.loadClass(className).getDeclaredMethod("main");
            main.setAccessible(true);
            main.invoke(null);
        }
        return Log.drain();
    }

    /** Takes a class off the class path, as if its library were not there. */
    void delete(String className) throws IOException {
        Files.delete(classes.resolve(className.replace('.', '/') + ".class"));
    }

    Path sourceOutput() {
        return generated;
    }

    Path classOutput() {
        return classes;
    }

    @Override
    public void close() throws IOException {
        MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }

    /** The header shares the first line, so that line numbers are those of the text. */
    private static JavaFileObject file(String name, String text) {
        int dot = name.lastIndexOf('.');
        String source = (dot < 0 ? "" : "package " + name.substring(0, dot) + "; ") + IMPORTS + text;
        return new SimpleJavaFileObject(
                URI.create("string:///" + name.replace('.', '/') + ".java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public String getName() {
                return name;
            }

            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return source;
            }
        };
    }
}
