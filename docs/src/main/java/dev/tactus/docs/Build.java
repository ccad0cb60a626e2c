package dev.tactus.docs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * What javac and the processor made of a program.
 *
 * @param messages the errors and warnings
 */
record Build(Path output, List<String> messages) {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

    static Build of(Program program, List<String> options, Path scratch) {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        try (StandardJavaFileManager files = JAVAC.getStandardFileManager(diagnostics, Locale.ROOT, UTF_8)) {
            Path folder = Files.createTempDirectory(scratch, "snippet");
            Path output = Files.createDirectory(folder.resolve("out"));
            List<Path> sources = new ArrayList<>();
            for (var file : program.files().entrySet()) {
                sources.add(Files.writeString(folder.resolve(file.getKey() + ".java"), file.getValue()));
            }
            List<String> all = new ArrayList<>(options);
            all.addAll(List.of("--release", "17", "-Xlint:deprecation,rawtypes,unchecked", "-d", output.toString()));
            var task = JAVAC.getTask(null, files, diagnostics, all, null, files.getJavaFileObjectsFromPaths(sources));
            task.setProcessors(ServiceLoader.load(Processor.class));
            task.call();
            return new Build(
                    output,
                    diagnostics.getDiagnostics().stream()
                            .filter(each -> each.getKind() != Diagnostic.Kind.NOTE)
                            .map(each -> each.getMessage(Locale.ROOT))
                            .toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The text of each file that the processor wrote. */
    List<String> generated() {
        try (Stream<Path> files = Files.walk(output)) {
            return files.filter(file ->
                            Files.isRegularFile(file) && !file.toString().endsWith(".class"))
                    .map(Page::textOf)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs a class, and returns what it printed. */
    String run(String mainClass) throws ReflectiveOperationException {
        PrintStream console = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {output.toUri().toURL()}, Build.class.getClassLoader())) {
            System.setOut(new PrintStream(printed, true, UTF_8));
            Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
            return printed.toString(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            System.setOut(console);
        }
    }
}
