package dev.tactus.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.joining;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.tactus.Schedule;
import dev.tactus.processor.javac.TactusProcessor;
import dev.tactus.runtime.Dispatcher;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.jetbrains.annotations.Nullable;
import org.jspecify.annotations.NullMarked;

/**
 * A user's program, compiled with the processor and every lint on.
 *
 * <p>Its main source is the file {@code game/Game.java}, less the package and imports. Any of its code may call {@code
 * log(value)}, and {@code fails(() -> ...)}, which logs what is thrown.
 */
public final class Program {
    private static final String IMPORTS =
            "import dev.tactus.*; import dev.tactus.phases.*; import dev.tactus.runtime.*;"
                    + " import java.util.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*; import static trace.Trace.*; ";

    private static final JavaFileObject TRACE = JavaFileObjects.forSourceString("trace.Trace", """
            package trace;
            public final class Trace {
                public static final java.util.List<String> LOG = java.util.Collections.synchronizedList(new java.util.ArrayList<>());
                private Trace() {}
                public static void log(Object value) { LOG.add(String.valueOf(value)); }
                public static Throwable fails(Runnable action) {
                    try {
                        action.run();
                    } catch (Throwable e) {
                        log(e.getClass().getSimpleName() + ": " + e.getMessage());
                        return e;
                    }
                    throw new AssertionError("Nothing was thrown.");
                }
            }
            """);

    /** Every compilation indexes each jar, so the tests' own libraries are left out. */
    private static final List<File> CLASS_PATH = Stream.of(
                    Schedule.class, Dispatcher.class, NullMarked.class, Nullable.class, Program.class)
            .map(type -> Fixtures.homeOf(type).toFile())
            .toList();

    private final String main;
    private final List<JavaFileObject> files = new ArrayList<>();
    private final List<String> options = new ArrayList<>(List.of("-Xlint:all,-options,-auxiliaryclass"));
    private final List<Processor> processors = new ArrayList<>();
    private Compilation plain;

    private Program(String main) {
        this.main = main;
    }

    public static Program of(String main) {
        return new Program(main);
    }

    /** Adds a file, less its package and imports. */
    public Program and(String qualifiedName, String source) {
        files.add(file(qualifiedName, source));
        return this;
    }

    public Program withOptions(String... more) {
        options.addAll(List.of(more));
        return this;
    }

    public Program withProcessor(Processor processor) {
        processors.add(processor);
        return this;
    }

    /** Runs statements on {@code game}, a dispatcher of {@code new Game()}, and returns what was logged. */
    public List<String> run(String statements) {
        return runMain("GameDispatcher game = new GameDispatcher(new Game());\n" + statements);
    }

    /** Runs one frame of a second, and returns what was logged. */
    public List<String> frame() {
        return run("game.frame(1); game.close();");
    }

    /** Runs statements that build their own dispatchers, and returns what was logged. */
    public List<String> runMain(String statements) {
        Compilation compilation =
                compile(main + "\nfinal class Main { static void main() throws Exception {\n" + statements + "\n} }");
        assertWithMessage("diagnostics of\n%s", sources(compilation))
                .that(describe(compilation.diagnostics()))
                .isEmpty();
        try {
            ClassLoader loader = load(compilation);
            var method = loader.loadClass("game.Main").getDeclaredMethod("main");
            method.setAccessible(true);
            method.invoke(null);
            return ((List<?>) loader.loadClass("trace.Trace").getField("LOG").get(null))
                    .stream().map(String.class::cast).toList();
        } catch (InvocationTargetException e) {
            throw new AssertionError("The program threw.", e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("The program did not load.", e);
        }
    }

    /** Every error and warning, as {@code line: message}. */
    public List<String> messages() {
        return describe(compilation().diagnostics());
    }

    /** The one message, which must be an error. */
    public String error() {
        assertThat(messages()).hasSize(1);
        assertThat(compilation().errors()).hasSize(1);
        return messages().get(0);
    }

    /** The one message, which must be a warning. */
    public String warning() {
        assertThat(messages()).hasSize(1);
        assertThat(compilation().warnings()).hasSize(1);
        return messages().get(0);
    }

    /** The source of {@code game.GameDispatcher}. */
    public String dispatcher() {
        assertThat(messages()).isEmpty();
        return text(compilation().generatedSourceFile("game.GameDispatcher").orElseThrow());
    }

    public Compilation compilation() {
        if (plain == null) {
            plain = compile(main);
        }
        return plain;
    }

    private Compilation compile(String source) {
        List<JavaFileObject> all = new ArrayList<>(files);
        all.add(file("game.Game", source));
        all.add(TRACE);
        List<Processor> running = new ArrayList<>(processors);
        running.add(new TactusProcessor());
        return Compiler.javac()
                .withClasspath(CLASS_PATH)
                .withProcessors(running)
                .withOptions(options)
                .compile(all);
    }

    /** The header shares the first line, so that line numbers are those of the text. */
    private static JavaFileObject file(String qualifiedName, String source) {
        int dot = qualifiedName.lastIndexOf('.');
        return JavaFileObjects.forSourceString(
                qualifiedName, (dot < 0 ? "" : "package " + qualifiedName.substring(0, dot) + "; ") + IMPORTS + source);
    }

    private static List<String> describe(List<Diagnostic<? extends JavaFileObject>> diagnostics) {
        return diagnostics.stream()
                .map(each -> each.getLineNumber() + ": " + each.getMessage(Locale.ROOT))
                .toList();
    }

    private static String sources(Compilation compilation) {
        return compilation.status() == Compilation.Status.SUCCESS
                ? compilation.generatedSourceFiles().stream().map(Program::text).collect(joining())
                : compilation.errors().stream()
                        .map(Diagnostic::getSource)
                        .filter(Objects::nonNull)
                        .distinct()
                        .map(Program::text)
                        .collect(joining());
    }

    private static String text(JavaFileObject file) {
        try {
            return file.getCharContent(false).toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The class files of a compilation, by binary name. */
    public static Map<String, byte[]> classes(Compilation compilation) {
        Map<String, byte[]> classes = new HashMap<>();
        for (JavaFileObject file : compilation.generatedFiles()) {
            if (file.getKind() == JavaFileObject.Kind.CLASS) {
                try (InputStream in = file.openInputStream()) {
                    classes.put(
                            file.toUri()
                                    .getPath()
                                    .replaceAll("^/CLASS_OUTPUT/|\\.class$", "")
                                    .replace('/', '.'),
                            in.readAllBytes());
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        }
        return classes;
    }

    private static ClassLoader load(Compilation compilation) {
        Map<String, byte[]> classes = classes(compilation);
        return new ClassLoader(Program.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] bytes = classes.get(name);
                if (bytes == null) {
                    throw new ClassNotFoundException(name);
                }
                return defineClass(name, bytes, 0, bytes.length);
            }
        };
    }
}
