package dev.tactus.ksp;

import static com.google.common.truth.Truth.assertWithMessage;

import com.google.devtools.ksp.impl.KotlinSymbolProcessing;
import com.google.devtools.ksp.processing.KSPJvmConfig;
import com.google.devtools.ksp.processing.KSPLogger;
import com.google.devtools.ksp.symbol.FileLocation;
import com.google.devtools.ksp.symbol.KSNode;
import dev.tactus.processor.javac.TactusProcessor;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.jetbrains.kotlin.cli.common.ExitCode;
import org.jetbrains.kotlin.cli.jvm.K2JVMCompiler;

/** The steps of one module's build, each in this JVM. */
final class Build {
    private final Path sources;
    private final Path out;
    private final List<Path> classPath = new ArrayList<>();

    Build(Path sources, Path out, Build... libraries) throws IOException {
        this.sources = sources.toAbsolutePath();
        this.out = out;
        Files.createDirectories(classes());
        Files.createDirectories(generated().resolve("kotlin"));
        Files.createDirectories(generated().resolve("java"));
        Stream.of(
                        dev.tactus.Schedule.class,
                        dev.tactus.runtime.Dispatcher.class,
                        dev.tactus.kotlin.CoroutinesKt.class,
                        kotlinx.coroutines.Job.class,
                        kotlin.Unit.class)
                .forEach(type -> classPath.add(home(type)));
        Stream.of(libraries).forEach(library -> classPath.add(library.classes()));
    }

    Path classes() {
        return out.resolve("classes");
    }

    Path generated() {
        return out.resolve("generated");
    }

    List<Message> ksp(Map<String, String> options) {
        KSPJvmConfig.Builder config = new KSPJvmConfig.Builder();
        config.setModuleName("main");
        config.setSourceRoots(List.of(sources.toFile()));
        config.setJavaSourceRoots(List.of(sources.toFile()));
        config.setLibraries(classPath.stream().map(Path::toFile).toList());
        config.setProcessorOptions(options);
        config.setProjectBaseDir(out.toFile());
        config.setOutputBaseDir(generated().toFile());
        config.setCachesDir(out.resolve("caches").toFile());
        config.setClassOutputDir(generated().resolve("classes").toFile());
        config.setKotlinOutputDir(generated().resolve("kotlin").toFile());
        config.setJavaOutputDir(generated().resolve("java").toFile());
        config.setResourceOutputDir(generated().resolve("resources").toFile());
        config.setJdkHome(new File(System.getProperty("java.home")));
        config.setJvmTarget("17");
        config.setLanguageVersion("2.4");
        config.setApiVersion("2.4");
        Log log = new Log();
        KotlinSymbolProcessing.ExitCode exit =
                new KotlinSymbolProcessing(config.build(), List.of(new TactusSymbolProcessorProvider()), log).execute();
        assertWithMessage("whether the build fails")
                .that(exit != KotlinSymbolProcessing.ExitCode.OK)
                .isEqualTo(log.anyError);
        return log.messages;
    }

    /** Compiles the Kotlin, and fails on any warning. */
    void kotlinc() {
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        ExitCode exit = new K2JVMCompiler()
                .exec(
                        new PrintStream(log, true, StandardCharsets.UTF_8),
                        "-no-stdlib",
                        "-no-reflect",
                        "-Werror",
                        "-jvm-target",
                        "17",
                        "-module-name",
                        sources.getFileName().toString(),
                        "-cp",
                        joined(classPath),
                        "-d",
                        classes().toString(),
                        sources.toString(),
                        generated().resolve("kotlin").toString(),
                        generated().resolve("java").toString());
        assertWithMessage(log.toString(StandardCharsets.UTF_8)).that(exit).isEqualTo(ExitCode.OK);
    }

    /** Compiles the Java, with the processor unless the options say {@code -proc:none}. */
    List<Message> javac(List<String> options) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        List<String> all = new ArrayList<>(List.of(
                "-Xmaxerrs",
                "1000",
                "-Xmaxwarns",
                "1000",
                "-d",
                classes().toString(),
                "-s",
                generated().toString(),
                "-cp",
                joined(classPath) + File.pathSeparator + classes()));
        all.addAll(options);
        try (StandardJavaFileManager files =
                compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8)) {
            List<Path> java = Stream.concat(filesIn(sources, ".java").stream(), filesIn(generated(), ".java").stream())
                    .toList();
            JavaCompiler.CompilationTask task =
                    compiler.getTask(null, files, diagnostics, all, null, files.getJavaFileObjectsFromPaths(java));
            task.setProcessors(List.of(new TactusProcessor()));
            task.call();
        }
        return diagnostics.getDiagnostics().stream()
                .filter(each -> each.getKind() != Diagnostic.Kind.NOTE)
                .map(each -> new Message(
                        each.getSource() == null ? "" : each.getSource().getName(),
                        each.getLineNumber(),
                        each.getMessage(Locale.ROOT)))
                .toList();
    }

    /** Calls a static {@code main()}, and returns the lines that it printed. */
    List<String> run(String className) throws IOException, ReflectiveOperationException {
        List<URL> urls = new ArrayList<>(List.of(classes().toUri().toURL()));
        for (Path entry : classPath) {
            urls.add(entry.toUri().toURL());
        }
        PrintStream before = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        try (URLClassLoader loader = new URLClassLoader(urls.toArray(URL[]::new), Build.class.getClassLoader())) {
            System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
            loader.loadClass(className).getMethod("main").invoke(null);
        } finally {
            System.setOut(before);
        }
        return printed.toString(StandardCharsets.UTF_8).lines().toList();
    }

    static List<Path> filesIn(Path folder, String ending) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(
                            file -> Files.isRegularFile(file) && file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        }
    }

    private static String joined(List<Path> paths) {
        return paths.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    private static Path home(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    private static final class Log implements KSPLogger {
        final List<Message> messages = new ArrayList<>();
        boolean anyError;

        @Override
        public void logging(String message, KSNode node) {}

        @Override
        public void info(String message, KSNode node) {}

        @Override
        public void warn(String message, KSNode node) {
            add(message, node);
        }

        @Override
        public void error(String message, KSNode node) {
            anyError = true;
            add(message, node);
        }

        private void add(String message, KSNode node) {
            messages.add(
                    node != null && node.getLocation() instanceof FileLocation at
                            ? new Message(at.getFilePath(), at.getLineNumber(), message)
                            : new Message("", -1, message));
        }

        @Override
        public void exception(Throwable failure) {
            throw new AssertionError(failure);
        }
    }
}
