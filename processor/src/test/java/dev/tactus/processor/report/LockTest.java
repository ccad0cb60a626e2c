package dev.tactus.processor.report;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import dev.tactus.processor.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class LockTest {
    @TempDir
    Path locks;

    private static Program game(String... systems) {
        return Program.of("@Schedule class Game {"
                + Stream.of(systems)
                        .map(name -> "@Phase(Update.class) void " + name + "() {}")
                        .collect(joining()) + "}");
    }

    private Program locked(String lock, String... systems) throws IOException {
        Files.writeString(locks.resolve("game.GameDispatcher.lock"), lock);
        return game(systems).withOptions("-Atactus.lock=" + locks);
    }

    private static String abc() throws IOException {
        return Written.report(game("a", "b", "c"), "lock");
    }

    @Test
    void versionOneReadsAsItWasWritten() throws IOException {
        assertThat(abc()).isEqualTo("""
                tactus-lock 1
                # The systems of game.GameDispatcher, in the order that they run.

                [frame]
                game.Game.a in Simulation (pausable) > Update
                game.Game.b in Simulation (pausable) > Update
                game.Game.c in Simulation (pausable) > Update
                """);
    }

    @Test
    void anEditorsHabitsMakeNoDifference() throws IOException {
        String lock = abc();
        for (String saved : List.of(
                lock,
                "\uFEFF" + lock,
                lock.replace("\n", "\r\n"),
                "\n" + lock.replace("\n", " \t\n\n"),
                lock.strip())) {
            assertThat(locked(saved, "a", "b", "c").messages()).isEmpty();
        }
    }

    @Test
    void aChangeShowsWhatMovedAndLeavesTheFileAlone() throws IOException {
        assertThat(locked(abc(), "c", "a", "b", "d").error()).startsWith("""
                1: [tactus:order-changed] The order of GameDispatcher differs from its lock file:
                    Game.c moved
                      was [frame] after Game.b, in Simulation (pausable) > Update
                      now [frame] first, in Simulation (pausable) > Update
                    Game.d is new
                      now [frame] after Game.b, in Simulation (pausable) > Update
                  To accept the new order, copy\s""");
        assertThat(Files.readString(locks.resolve("game.GameDispatcher.lock"))).isEqualTo(abc());
    }

    @Test
    void aMissingFileIsNamedAndNotMade() throws IOException {
        assertThat(game("a").withOptions("-Atactus.lock=" + locks).error())
                .containsMatch("tactus:invalid-lock.*game.GameDispatcher.lock is missing");
        assertThat(locks.toFile().list()).isEmpty();
    }

    @Test
    void aDamagedOrNewerFileSaysSo() throws IOException {
        for (String damaged : List.of("", "hello", abc() + "<<<<<<< HEAD\n")) {
            assertThat(locked(damaged, "a", "b", "c").error()).containsMatch("tactus:invalid-lock.*Restore it");
        }
        assertThat(locked(abc().replaceFirst("1", "2"), "a", "b", "c").error())
                .containsMatch("tactus:invalid-lock.*Upgrade Tactus");
    }

    @Test
    void aShuffledBuildStillMeetsItsLock() throws IOException {
        for (int seed = 0; seed < 3; seed++) {
            assertThat(locked(abc(), "a", "b", "c")
                            .withOptions("-Atactus.shuffle=" + seed)
                            .messages())
                    .isEmpty();
        }
    }
}
