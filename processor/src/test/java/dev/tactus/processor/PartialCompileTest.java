package dev.tactus.processor;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactus.Schedule;
import dev.tactus.processor.javac.PartialCompileProcessor;
import dev.tactus.processor.javac.TactusProcessor;
import dev.tactus.processor.model.Version;
import dev.tactus.runtime.Dispatcher;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javax.annotation.processing.Filer;
import javax.annotation.processing.Messager;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles only the files that were edited, against the classes of the compile before, as an IDE does. */
final class PartialCompileTest {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static final StandardJavaFileManager FILES = JAVAC.getStandardFileManager(null, Locale.ROOT, UTF_8);

    private static final String GAME = """
            @Schedule public class Game {
                final List<String> log = new ArrayList<>();
                public static Object play() {
                    Game game = new Game();
                    new GameDispatcher(game).frame(1);
                    return game.log;
                }
            }""";

    @TempDir
    Path folder;

    private final List<Path> edited = new ArrayList<>();
    private final List<Path> classPath = new ArrayList<>();
    private final List<String> options = new ArrayList<>();
    private Processor tactus;

    @BeforeEach
    void layOut() throws Exception {
        Files.createDirectories(folder.resolve("src"));
        Files.createDirectories(folder.resolve("generated"));
        classPath.addAll(List.of(
                Files.createDirectories(folder.resolve("out")),
                Fixtures.homeOf(Schedule.class),
                Fixtures.homeOf(Dispatcher.class)));
    }

    @Test
    void followsASystemThatIsMovedAddedOrNoLongerAnnotated() throws Exception {
        buildGame();
        write("Aim", system("Aim", "Last"));
        assertThat(compile()).isEmpty();
        assertThat(play()).isEqualTo("[Fire, Aim]");

        write("Load", system("Load", "First"));
        assertThat(compile()).isEmpty();
        assertThat(play()).isEqualTo("[Load, Fire, Aim]");

        write("Fire", "class Fire {}");
        assertThat(compile()).isEmpty();
        assertThat(play()).isEqualTo("[Load, Aim]");
    }

    @Test
    void showsAMistakeOnTheEditedLineAndGoesOnOnceItIsMended() throws Exception {
        buildGame();
        write("Aim", "class Aim { @Phase(Update.class) static void run(Random dice) {} }");
        assertThat(only(compile())).startsWith("Aim.java: [tactus:missing-resource]");
        write("Aim", "class Aim {}");
        assertThat(compile()).isEmpty();
        assertThat(play()).isEqualTo("[Fire]");
    }

    @Test
    void anEditElsewhereLeavesTheDispatcherAloneAndPassesEveryLint() throws Exception {
        buildGame();
        options.add("-Xlint:all");
        write("Menu", "class Menu {}");
        assertThat(compile()).isEmpty();
        assertThat(play()).isEqualTo("[Aim, Fire]");
    }

    @Test
    void givesTheWarningsOfAWholeCompile() throws Exception {
        write("Game", GAME.replace("@Schedule", "@Schedule({Aim.class, Fire.class})"));
        write("Aim", system("Aim", "Update"));
        write("Fire", system("Fire", "Update"));
        write("Spare", system("Spare", "Update").replace("@Phase", "@SuppressWarnings(\"tactus:unscheduled\") @Phase"));
        assertThat(compile()).isEmpty();

        write("Game", GAME.replace("@Schedule", "@Schedule(Aim.class)"));
        assertThat(only(compile())).contains("[tactus:unscheduled] Fire.run never runs");

        write("Fire", "class Fire {}");
        write("Spare", system("Spare", "Update"));
        assertThat(only(compile())).contains("[tactus:unscheduled] Spare.run never runs");
    }

    @Test
    void writesTheDispatcherOfAWholeCompileThoughClassFilesLoseParameterNames() throws Exception {
        write("Game", "@Schedule class Game { static final int LIVES = 3; static final int SPEED = 7; }");
        write("Aim", "class Aim { @Phase(Update.class) static void run(int speed, int lives) {} }");
        write("Fire", "class Fire { @Phase(Last.class) static void run() {} }");
        assertThat(compile()).isEmpty();
        Path dispatcher = folder.resolve("generated/game/GameDispatcher.java");
        String whole = Files.readString(dispatcher);
        assertThat(whole).contains("Aim.run(Game.SPEED, Game.LIVES)");

        Files.delete(dispatcher);
        edited.add(folder.resolve("src/Fire.java"));
        assertThat(compile()).isEmpty();
        assertThat(Files.readString(dispatcher)).isEqualTo(whole);
    }

    @Test
    void refusesToRunAClassWhoseSourceIsGone() throws Exception {
        buildGame();
        Files.delete(folder.resolve("src/Fire.java"));
        write("Aim", system("Aim", "Last"));
        assertThat(only(compile())).contains("[tactus:stale] A schedule still has game.Fire");
    }

    @Test
    void refusesToRunAClassThatWasRenamedInAFileThatStays() throws Exception {
        write("Game", GAME);
        write("Gun", system("Gun", "Update") + system("Aim", "PreUpdate"));
        assertThat(compile()).isEmpty();

        write("Game", GAME);
        write("Gun", system("Gun", "Update") + system("Sight", "PreUpdate"));
        assertThat(only(compile())).contains("[tactus:stale] A schedule still has game.Aim");

        Files.delete(folder.resolve("out/game/Aim.class"));
        edited.add(folder.resolve("src/Gun.java"));
        assertThat(compile()).isEmpty();
        assertThat(play()).isEqualTo("[Sight, Gun]");
    }

    @Test
    void remembersThatAClassWasRemovedUntilItIsBack() throws Exception {
        String spare = "@SuppressWarnings(\"tactus:unscheduled\") " + system("Aim", "PreUpdate");
        write("Game", GAME.replace("@Schedule", "@Schedule(Gun.class)"));
        write("Gun", system("Gun", "Update") + spare);
        assertThat(compile()).isEmpty();
        write("Gun", system("Gun", "Update"));
        assertThat(compile()).isEmpty();

        write("Game", GAME);
        assertThat(only(compile())).contains("[tactus:stale] A schedule still has game.Aim");

        write("Game", GAME);
        write("Aim", system("Aim", "PreUpdate"));
        assertThat(compile()).isEmpty();
        assertThat(play()).isEqualTo("[Aim, Gun]");
    }

    @Test
    void knowsItsOptionsThoughNoCompiledFileHasAnAnnotation() throws Exception {
        options.addAll(List.of("-Atactus.strict", "-Atactus.reports=none", "-Werror"));
        write("Menu", "class Menu {}");
        assertThat(compile()).isEmpty();
        buildGame();
        write("Menu", "class Menu {}");
        assertThat(compile()).isEmpty();
    }

    @Test
    void warnsOfAnAnonymousClassBehindAWrapperLikeGradles() throws Exception {
        tactus = asUnderGradle();
        write("Game", GAME);
        write("Aim", system("Aim", "Update"));
        write("Menu", "class Menu { Object button = new Object() { @Phase(Draw.class) void draw() {} }; }");
        assertThat(only(compile())).startsWith("Menu.java: [tactus:unscheduled] @Phase has no effect here");
    }

    @Test
    void takesNotesThatGradlesCacheBroughtFromAnotherCheckout() throws Exception {
        buildGame();
        Path notes = folder.resolve("generated/tactus-classes.txt");
        Files.writeString(notes, Files.readString(notes).replace("src", "elsewhere"));
        tactus = asUnderGradle();
        write("Game", GAME);
        assertThat(compile()).isEmpty();
        assertThat(play()).isEqualTo("[Aim, Fire]");
    }

    @Test
    void reportsTheFileOfAClassThatIsNotBeingCompiled() throws Exception {
        write("Game", GAME);
        write("Gun", "class Gun {}" + system("Aim", "Update"));
        assertThat(compile()).isEmpty();
        write("Game", GAME);
        assertThat(compile()).isEmpty();
        assertThat(Files.readString(folder.resolve("generated/game/GameDispatcher.json")))
                .contains("game/Gun.java");
    }

    @Test
    void forgetsARootThatWasRenamed() throws Exception {
        write("World", "@Schedule class World { final Random dice = new Random(); }");
        write("Aim", "class Aim { @Phase(Update.class) static void run(Random dice) {} }");
        assertThat(compile()).isEmpty();

        Files.delete(folder.resolve("src/World.java"));
        write("Game", GAME);
        write("Aim", system("Aim", "Update"));
        assertThat(compile()).isEmpty();
        assertThat(play()).isEqualTo("[Aim]");
    }

    @Test
    void saysSoWhenARootListsAClassThatIsGone() throws Exception {
        write("Game", GAME.replace("@Schedule", "@Schedule({Aim.class, Fire.class})"));
        write("Aim", system("Aim", "Update"));
        write("Fire", system("Fire", "Update"));
        assertThat(compile()).isEmpty();
        Files.delete(folder.resolve("src/Fire.java"));
        Files.delete(folder.resolve("out/game/Fire.class"));
        write("Aim", system("Aim", "Last"));
        assertThat(only(compile())).contains("[tactus:unresolved] The dispatcher of game.Game cannot be written");
    }

    @Test
    void refusesAnEditWhenTheRootIsOutOfSight() throws Exception {
        buildGame();
        classPath.remove(0);
        write("Aim", system("Aim", "Last"));
        assertThat(only(compile())).contains("[tactus:stale] The dispatcher of game.Game cannot follow this edit");
    }

    @Test
    void leavesNothingInAModuleWithNoRoot() throws Exception {
        write("Aim", system("Aim", "Update"));
        assertThat(compile()).isEmpty();
        write("Menu", "class Menu {}");
        assertThat(compile()).isEmpty();
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(Files::isRegularFile)
                            .map(file -> file.getFileName().toString())
                            .toList())
                    .containsExactly("Aim.java", "Aim.class", "Menu.java", "Menu.class");
        }
    }

    @Test
    void namesEveryClassOfTheScheduleAsAnOriginOfEachFile() throws Exception {
        write("Game", "@Schedule(All.class) class Game { final Ammo ammo = new Ammo(); }");
        write("Ammo", "class Ammo {}");
        write("All", "@SystemBundle(Gun.class) interface All {}");
        write("Weapon", "abstract class Weapon {}");
        write("Gun", "class Gun extends Weapon { @Phase(Late.class) void fire() {} @RunOn(Hit.class) void hit() {} }");
        write("Late", "@Phase(Update.class) interface Late extends PhaseType {}");
        write("Hit", "class Hit {}");
        write("Menu", "class Menu {}");
        Map<String, List<String>> origins = new TreeMap<>();
        tactus = recording(origins);
        assertThat(compile()).isEmpty();

        assertThat(origins).hasSize(2);
        origins.values()
                .forEach(names -> assertThat(names.stream()
                                .filter(name -> name.startsWith("game."))
                                .toList())
                        .containsExactly(
                                "game.Game",
                                "game.Ammo",
                                "game.All",
                                "game.Weapon",
                                "game.Gun",
                                "game.Late",
                                "game.Hit"));
    }

    @Test
    void refusesARuntimeOfAnotherVersionOnce() throws Exception {
        classPath.remove(Fixtures.homeOf(Dispatcher.class));
        edited.add(Files.writeString(
                folder.resolve("src/Dispatcher.java"), "package dev.tactus.runtime; public interface Dispatcher {}"));
        assertThat(compile()).isEmpty();
        assertThat(only(compileTwoRoots())).contains(mismatch("states no version"));

        edited.add(
                Files.writeString(
                        folder.resolve("src/Version.java"),
                        "package dev.tactus.runtime.internal; @Version.Is(\"9.1\") public class Version { @interface Is { String value(); } }"));
        assertThat(compile()).isEmpty();
        assertThat(only(compileTwoRoots())).contains(mismatch("is version 9.1"));
    }

    private List<String> compileTwoRoots() throws IOException {
        write("Game", "@Schedule class Game { @Phase(Update.class) void run() {} }");
        write("Menu", "@Schedule class Menu { @Phase(Update.class) void run() {} }");
        return compile();
    }

    private static String mismatch(String runtime) {
        return "[tactus:version-mismatch] The Tactus processor is version %s, but tactus-runtime %s."
                .formatted(Version.NUMBER, runtime);
    }

    private void buildGame() throws Exception {
        write("Game", GAME);
        write("Aim", system("Aim", "PreUpdate"));
        write("Fire", system("Fire", "Update"));
        assertThat(compile()).isEmpty();
        assertThat(play()).isEqualTo("[Aim, Fire]");
    }

    private static String system(String name, String phase) {
        return "class %s { @Phase(%s.class) static void run(List<String> log) { log.add(\"%1$s\"); } }"
                .formatted(name, phase);
    }

    private void write(String name, String text) throws IOException {
        edited.add(Files.writeString(
                folder.resolve("src/" + name + ".java"),
                "package game; import dev.tactus.*; import dev.tactus.phases.*; import java.util.*; " + text));
    }

    /** Compiles what has been written since the last call, and returns the messages. */
    private List<String> compile() throws IOException {
        FILES.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(folder.resolve("out")));
        FILES.setLocationFromPaths(StandardLocation.SOURCE_OUTPUT, List.of(folder.resolve("generated")));
        FILES.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
        DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
        JavaCompiler.CompilationTask task =
                JAVAC.getTask(null, FILES, messages, options, null, FILES.getJavaFileObjectsFromPaths(edited));
        task.setProcessors(List.of(new PartialCompileProcessor(), tactus == null ? new TactusProcessor() : tactus));
        task.call();
        edited.clear();
        return messages.getDiagnostics().stream()
                .map(each -> (each.getSource() == null
                                ? ""
                                : Path.of(each.getSource().getName()).getFileName() + ": ")
                        + each.getMessage(Locale.ROOT))
                .toList();
    }

    private String play() throws Exception {
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.resolve("out").toUri().toURL()}, getClass().getClassLoader())) {
            return loader.loadClass("game.Game").getMethod("play").invoke(null).toString();
        }
    }

    private static Processor asUnderGradle() {
        return watched(Processor.class, new TactusProcessor(), (name, arguments) -> {
            if (name.equals("init")) {
                arguments[0] = new Wrapper((ProcessingEnvironment) arguments[0]);
            }
        });
    }

    private record Wrapper(ProcessingEnvironment delegate) implements ProcessingEnvironment {
        @Override
        public Map<String, String> getOptions() {
            return delegate.getOptions();
        }

        @Override
        public Messager getMessager() {
            return delegate.getMessager();
        }

        @Override
        public Filer getFiler() {
            return delegate.getFiler();
        }

        @Override
        public Elements getElementUtils() {
            return delegate.getElementUtils();
        }

        @Override
        public Types getTypeUtils() {
            return delegate.getTypeUtils();
        }

        @Override
        public SourceVersion getSourceVersion() {
            return delegate.getSourceVersion();
        }

        @Override
        public Locale getLocale() {
            return delegate.getLocale();
        }
    }

    /** Watches the processor from outside, as an IDE does, for the origins of each source file. */
    private static Processor recording(Map<String, List<String>> origins) {
        return watched(Processor.class, new TactusProcessor(), (name, arguments) -> {
            if (name.equals("init")) {
                ProcessingEnvironment real = (ProcessingEnvironment) arguments[0];
                Filer filer = watched(Filer.class, real.getFiler(), (call, given) -> {
                    if (call.equals("createSourceFile")) {
                        origins.put(
                                given[0].toString(),
                                Arrays.stream((Element[]) given[1])
                                        .map(Object::toString)
                                        .toList());
                    }
                });
                arguments[0] = proxy(
                        ProcessingEnvironment.class,
                        (self, method, given) ->
                                method.getName().equals("getFiler") ? filer : method.invoke(real, given));
            }
        });
    }

    private static <T> T watched(Class<T> type, T real, BiConsumer<String, Object[]> before) {
        return proxy(type, (self, method, arguments) -> {
            before.accept(method.getName(), arguments);
            return method.invoke(real, arguments);
        });
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(
                Proxy.newProxyInstance(PartialCompileTest.class.getClassLoader(), new Class<?>[] {type}, handler));
    }

    private static String only(List<String> messages) {
        assertThat(messages).hasSize(1);
        return messages.get(0);
    }
}
