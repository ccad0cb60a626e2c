package dev.tactus.processor;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -Atactus.shufle=1         | There is no option -Atactus.shufle. Did you mean -Atactus.shuffle?
            -ATactus.Lock=locks       | There is no option -ATactus.Lock. Did you mean -Atactus.lock?
            -Atactus.debug            | There is no option -Atactus.debug. The options are tactus.reports, tactus.lock, tactus.shuffle and tactus.strict.
            -Atactus.reports=json,htm | -Atactus.reports takes all, none or a list of reports, and "htm" is not a report. Did you mean "html"?
            -Atactus.reports=mermaid  | -Atactus.reports takes all, none or a list of reports, and "mermaid" is not a report. Name one of these: json, mmd, dot, html and lock.
            -Atactus.reports          | -Atactus.reports takes all, none or a list of reports, and "" is not a report. Write a list such as json,html.
            -Atactus.lock=            | -Atactus.lock has no value. Name the folder that holds the lock files, or none.
            -Atactus.shuffle=random   | -Atactus.shuffle takes a seed, and "random" is not one. Give a whole number that fits a long, or none.
            -Atactus.strict=yes       | -Atactus.strict is a switch, and "yes" is not a value for one. Give true or false.
            """)
    void aWrongOptionIsOneErrorWithItsFix(String option, String message) {
        assertThat(game(option).error()).isEqualTo("-1: [tactus:invalid-option] " + message);
    }
}
