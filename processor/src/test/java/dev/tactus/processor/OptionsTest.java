package dev.tactus.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OptionsTest {
    private static Program game(String... options) {
        return Program.of("@Schedule class Game { @Phase(Update.class) void tick() { log(1); } }")
                .withOptions(options);
    }

    @Test
    void everyOptionCanBeGivenAndSwitchedOff() {
        Program program =
                game("-Atactus.reports=none", "-Atactus.lock=none", "-Atactus.shuffle=none", "-Atactus.strict=false");

        assertThat(program.frame()).containsExactly("1");
    }

    @Test
    void strictNeedsNoValue() {
        assertThat(game("-Atactus.strict").messages()).isEmpty();
    }

    @Test
    void aLockFileThatCannotBeReadIsOneErrorWithItsCause(@TempDir Path locks) throws IOException {
        Path lock = Files.createDirectory(locks.resolve("game.GameDispatcher.lock"));
        assertThat(game("-Atactus.lock=" + locks).error()).containsMatch("tactus:invalid-lock.*cannot be read");
        Files.delete(lock);

        for (List<String> damage : List.of(
                List.of("[frame]\n\u00ff", "is not UTF-8 text"),
                List.of("game.Game.tick in Update", "has no [group] above it"),
                List.of("[frame]\ngame.Game.tick in Update\ngame.Game.tick in Update", "repeats the system of line 3"),
                List.of("[frame]\ntick", "is neither a system nor a [group]"))) {
            Files.writeString(lock, "tactus-lock 1\n" + damage.get(0), StandardCharsets.ISO_8859_1);
            assertThat(game("-Atactus.lock=" + locks).error()).contains(damage.get(1));
        }
    }

    @Test
    void underGradleReportsGoToItsFolderAndLocksAreCheckedOnceTheirFolderExists(@TempDir Path temp) throws IOException {
        Path locks = temp.resolve("my locks");
        String[] options = {"-Atactus.gradle.reports=" + temp.toUri(), "-Atactus.gradle.locks=" + locks.toUri()};
        assertThat(game(options).messages()).isEmpty();

        Files.createDirectory(locks);
        assertThat(game(options).error()).endsWith("To lock the present order, run gradle tactusUpdateLock.");
        assertThat(game(options[0]).messages()).isEmpty();

        Files.copy(temp.resolve("game/GameDispatcher.lock"), locks.resolve("game.GameDispatcher.lock"));
        assertThat(game(options).messages()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"none", "mylocks"})
    void underGradleALockOptionByHandIsRefused(String folder, @TempDir Path temp) {
        String ofPlugin = "-Atactus.gradle.locks=" + temp.resolve("locks").toUri();
        assertThat(game(ofPlugin, "-Atactus.lock=" + folder).error())
                .containsMatch("tactus:invalid-option.*beside the Gradle plug-in.*Remove the option");
    }

    @Test
    void aLockFolderIsAPath() {
        assertThat(game("-Atactus.lock=a\0b").error()).containsMatch("tactus:invalid-option.*is not a path");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -Atactus.shufle=1         | There is no option -Atactus.shufle. Did you mean -Atactus.shuffle?
            -ATactus.Lock=locks       | There is no option -ATactus.Lock. Did you mean -Atactus.lock?
            -Atactus.debug            | There is no option -Atactus.debug. The options are tactus.reports, tactus.lock, tactus.shuffle and tactus.strict.
            -Atactus.reports=json,htm | -Atactus.reports takes all, none or a list of reports, and "htm" is not a report. Did you mean "html"?
            -Atactus.reports=mermaid  | -Atactus.reports takes all, none or a list of reports, and "mermaid" is not a report. Name one of these: json, mmd, dot, html and lock.
            -Atactus.reports          | -Atactus.reports takes all, none or a list of reports, and "" is not a report. Write a list such as json,html.
            -Atactus.gradle.locks=x   | -Atactus.gradle.locks=x is not the URI of a folder. Leave it to the Gradle plug-in.
            -Atactus.lock=            | -Atactus.lock has no value. Name the folder that holds the lock files, or none.
            -Atactus.shuffle=random   | -Atactus.shuffle takes a seed, and "random" is not one. Give a whole number that fits a long, or none.
            -Atactus.strict=yes       | -Atactus.strict is a switch, and "yes" is not a value for one. Give true or false.
            """)
    void aWrongOptionIsOneErrorWithItsFix(String option, String message) {
        assertThat(game(option).error()).isEqualTo("-1: [tactus:invalid-option] " + message);
    }
}
