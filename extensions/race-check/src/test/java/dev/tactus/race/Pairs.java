package dev.tactus.race;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tactus.race.Loops.Use;
import java.util.function.Consumer;
import org.junit.jupiter.api.DynamicTest;

/** Rows in which just two indices share an object, so that a third cannot make up for what the first one hides. */
final class Pairs {
    private Pairs() {}

    /** A row of calls that only read, and of which nothing is said. */
    static <T> DynamicTest reads(String name, T shared, Consumer<T> use) {
        return passes(name, shared, (object, index) -> use.accept(object));
    }

    /** A row of which nothing is said. */
    static <T> DynamicTest passes(String name, T shared, Use<T> use) {
        return dynamicTest(
                name,
                () -> assertThat(Loops.errorOutputOf(() -> run(shared, use))).isEmpty());
    }

    /** A row that gets one report, which holds this text. */
    static <T> DynamicTest writes(String name, String expected, T shared, Use<T> use) {
        return dynamicTest(name, () -> assertThat(onlyRaceIn(shared, use)).contains(expected));
    }

    static <T> String onlyRaceIn(T shared, Use<T> use) {
        DataRaceError error = assertThrows(DataRaceError.class, () -> run(shared, use));
        assertThat(error.getSuppressed()).isEmpty();
        return error.getMessage();
    }

    static <T> void run(T shared, Use<T> use) {
        Loops.WORKERS.forRange(0, 2, Loops.bodyOf(shared, use));
    }
}
