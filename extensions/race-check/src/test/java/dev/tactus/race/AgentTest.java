package dev.tactus.race;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.gdx.ai.fsm.DefaultStateMachine;
import com.badlogic.gdx.ai.fsm.State;
import com.badlogic.gdx.ai.fsm.StateMachine;
import com.badlogic.gdx.ai.msg.Telegram;
import com.badlogic.gdx.ai.msg.Telegraph;
import com.badlogic.gdx.ai.steer.utils.paths.LinePath;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import dev.tactus.race.Jdk.Outcome;
import dev.tactus.runtime.RangeBody;
import dev.tactus.runtime.Workers;
import java.lang.management.ManagementFactory;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;

/** The agent as a whole: its options, its refusals and its memory. */
class AgentTest {
    @TempDir
    Path folder;

    static final class Score {
        int points;
        int calls;
    }

    static final class Bag {
        final List<Integer> items = new ArrayList<>();
    }

    /** Has three races in each of its frames. */
    static final class Game {
        public static void main(String[] args) {
            Score score = new Score();
            Bag bag = new Bag();
            for (int frame = 0; frame < 5; frame++) {
                Workers.serial().forRange(0, 9, i -> {
                    score.points++;
                    score.calls++;
                    bag.items.add(i);
                });
            }
            System.out.println("points " + score.points);
        }
    }

    /** Has races in what it hands to gdx-ai, and in a class that implements one of its interfaces. */
    static final class Dungeon implements Telegraph {
        final Score boss = new Score();
        final Array<Vector2> corners = Array.with(new Vector2(), new Vector2(1, 1));
        final Vector2 gate = corners.first();
        final LinePath<Vector2> road = new LinePath<>(corners, true);
        final StateMachine<Score, State<Score>> brain = new DefaultStateMachine<>(boss);
        int messages;

        @Override
        public boolean handleMessage(Telegram message) {
            return messages++ > 0;
        }

        public static void main(String[] args) {
            Dungeon dungeon = new Dungeon();
            Workers.serial().forRange(0, 4, i -> {
                dungeon.road.calculateDistance(dungeon.road.getStartPoint(), dungeon.road.createParam());
                dungeon.brain.update();
                dungeon.boss.points++;
                dungeon.gate.x++;
                dungeon.handleMessage(null);
            });
        }
    }

    @Test
    void ignoringALibraryHidesNothingOfTheGame() throws Exception {
        String agent = "-javaagent:" + Jdk.AGENT + "=warn,ignore=com.badlogic.gdx.ai.*";
        Outcome outcome = Jdk.java(folder, agent, Dungeon.class.getName());
        for (String name : List.of("Score.points", "Dungeon.gate", "Dungeon.messages")) {
            assertThat(outcome.output()).contains("writes " + name);
        }
        assertThat(racesIn(outcome)).isEqualTo(3);
    }

    private Outcome play(Path agent, String options) throws Exception {
        return Jdk.java(folder, "-javaagent:" + agent + options, Game.class.getName());
    }

    private static long racesIn(Outcome outcome) {
        return outcome.output()
                .lines()
                .filter(line -> line.contains("[tactus:data-race]"))
                .count();
    }

    @Test
    void warnPrintsEachRaceOnceAndGoesOn() throws Exception {
        Outcome outcome = play(Jdk.AGENT, "=warn");
        assertThat(outcome.output()).contains("points 45");
        assertThat(racesIn(outcome)).isEqualTo(3);
        assertThat(outcome.status()).isEqualTo(0);
    }

    @Test
    void ignoreTakesClassesAndFieldsAndTheJarMayHaveAnyName() throws Exception {
        Path renamed = Files.copy(Jdk.AGENT, folder.resolve("my agent.jar"));
        Outcome outcome = play(renamed, "=ignore=dev.tactus.race.AgentTest$Bag,Score.calls");
        assertThat(outcome.output()).contains("writes Score.points");
        assertThat(racesIn(outcome)).isEqualTo(1);
        assertThat(outcome.status()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "wran | has no option \"wran\"",
                "ignore=Score,wran | has no option \"wran\"",
                "ignore= | cannot ignore \"\"",
                "ignore=com/game/Score | cannot ignore \"com/game/Score\""
            })
    void aWrongOptionStopsTheJvmWithOneLine(String options, String message) throws Exception {
        Outcome outcome = play(Jdk.AGENT, "=" + options);
        assertThat(outcome.output()).startsWith("[tactus:option] The race check " + message);
        assertThat(outcome.output().lines().count()).isEqualTo(1);
        assertThat(outcome.status()).isEqualTo(1);
    }

    @Test
    void aRuntimeOfAnotherVersionIsRefused() throws Exception {
        Jdk.compile(
                folder,
                Map.of(
                        "Version",
                        "package dev.tactus.runtime.internal; class Version { static final String NUMBER = \"7.7.7\"; }"));
        Outcome outcome = play(Jdk.AGENT, "");
        assertThat(outcome.output()).containsMatch("\\[tactus:version] .* version \\d.*runtime is version 7.7.7");
        assertThat(outcome.status()).isEqualTo(1);
    }

    @Test
    void whatCannotBeInstrumentedIsNamedAndTheRestIsChecked() throws Exception {
        String huge = "public class Huge implements dev.tactus.runtime.RangeBody { int x;"
                + " public void run(int i) { x++; } void fill() { " + "x += 2;".repeat(5000) + " } }";
        Jdk.compile(folder, Map.of("Huge", huge, "Future", "class Future {}"));
        byte[] future = Files.readAllBytes(folder.resolve("Future.class"));
        future[7] = 127;
        Files.write(folder.resolve("Future.class"), future);

        try (URLClassLoader loader = Jdk.loaderOf(folder)) {
            String said = Loops.errorOutputOf(() -> {
                assertThrows(UnsupportedClassVersionError.class, () -> loader.loadClass("Future"));
                assertDoesNotThrow(() -> loader.loadClass("Huge"));
            });
            assertThat(said).contains("[tactus:unchecked] The race check cannot instrument Future,");
            assertThat(said).contains("[tactus:unchecked] The race check cannot instrument Huge.fill,");
            Object body = loader.loadClass("Huge").getConstructor().newInstance();
            assertThat(Loops.raceIn((RangeBody) body)).contains("Huge.x");
        }
    }

    @Test
    void inlinedKotlinCodeIsReportedOnTheLineOfItsCall() throws Exception {
        String source = "public class Cache implements dev.tactus.runtime.RangeBody { int x;" + "\n".repeat(42)
                + "public void run(int i) { x++; } }";
        Jdk.compile(folder, Map.of("Cache", source));
        ClassNode cache = new ClassNode();
        new ClassReader(Files.readAllBytes(folder.resolve("Cache.class"))).accept(cache, 0);
        cache.sourceDebug = """
                SMAP
                Cache.kt
                Kotlin
                *S Kotlin
                *L
                1#1,39:1
                372#2,7:40
                *S KotlinDebug
                *L
                12#1:40,7
                *E
                """;
        ClassWriter writer = new ClassWriter(0);
        cache.accept(writer);
        Files.write(folder.resolve("Cache.class"), writer.toByteArray());

        try (URLClassLoader loader = Jdk.loaderOf(folder)) {
            Object body = loader.loadClass("Cache").getConstructor().newInstance();
            assertThat(Loops.raceIn((RangeBody) body)).contains("(Cache.java:12)");
        }
    }

    @Test
    void memoryStaysFlatOverAnHoursFrames() {
        play(6_000);
        long before = liveBytes();
        play(216_000);
        // One object kept from each frame would be over 3 MB.
        assertThat(liveBytes() - before).isLessThan(1_000_000);
    }

    private static void play(int frames) {
        Score total = new Score();
        Loops.errorOutputOf(() -> {
            for (int frame = 0; frame < frames; frame++) {
                Score[] scores = {new Score(), new Score(), new Score(), new Score()};
                float[] heights = new float[100];
                Loops.loop(i -> {
                    scores[i].points += new ArrayList<>(List.of(i)).size();
                    heights[25 * i]++;
                    synchronized (total) {
                        total.points++;
                    }
                });
            }
        });
    }

    private static long liveBytes() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
