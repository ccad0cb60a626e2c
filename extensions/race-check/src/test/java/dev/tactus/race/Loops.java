package dev.tactus.race;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tactus.runtime.RangeBody;
import dev.tactus.runtime.Workers;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.StackWalker.StackFrame;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.DynamicTest;

/** Runs small parallel loops. The build has put the agent on the JVM of the tests. */
final class Loops {
    static final Workers WORKERS = Workers.of(4);
    static final int INDICES = 4;

    /** How far the formatter may wrap a row of a table. */
    private static final int ROW_LINES = 6;

    private Loops() {}

    /** What an index does with the object that all of them share. */
    interface Use<T> {
        void run(T shared, int index) throws Exception;
    }

    static void loop(RangeBody body) {
        WORKERS.forRange(0, INDICES, body);
    }

    static String raceIn(RangeBody body) {
        return assertThrows(DataRaceError.class, () -> loop(body)).getMessage();
    }

    /** A row that must be reported, with both lines in the row itself. */
    static <T> DynamicTest racy(String name, T shared, Use<T> use) {
        StackFrame row = caller();
        return dynamicTest(name, () -> {
            String report = raceIn(bodyOf(shared, use));
            List<Integer> lines = Pattern.compile("\\(" + row.getFileName() + ":(\\d+)\\)")
                    .matcher(report)
                    .results()
                    .map(found -> Integer.parseInt(found.group(1)) - row.getLineNumber())
                    .filter(distance -> distance >= 0 && distance <= ROW_LINES)
                    .toList();
            assertThat(lines.size() == 2 ? "" : report).isEmpty();
        });
    }

    /** A row that must pass, twice over, with nothing said of a race. */
    static <T> DynamicTest safe(String name, T shared, Use<T> use) {
        return dynamicTest(name, () -> {
            String said = errorOutputOf(() -> {
                loop(bodyOf(shared, use));
                loop(bodyOf(shared, use));
            });
            assertThat(said).doesNotContain("[tactus:");
        });
    }

    /** A row that must pass with one note on its order. Each has a lock or a field of its own, to be noted anew. */
    static <T> DynamicTest locked(String name, T shared, Use<T> use) {
        return dynamicTest(name, () -> {
            String said = errorOutputOf(() -> {
                loop(bodyOf(shared, use));
                loop(bodyOf(shared, use));
            });
            assertThat(said.lines()
                            .filter(line -> line.startsWith("[tactus:order]"))
                            .count())
                    .isEqualTo(1);
        });
    }

    static <T> RangeBody bodyOf(T shared, Use<T> use) {
        return index -> {
            try {
                use.run(shared, index);
            } catch (Exception e) {
                throw new IllegalStateException(e);
            }
        };
    }

    static String errorOutputOf(Runnable action) {
        PrintStream before = System.err;
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        System.setErr(new PrintStream(said, true, UTF_8));
        try {
            action.run();
        } finally {
            System.setErr(before);
        }
        return said.toString(UTF_8);
    }

    /** The line so many below the caller's, as a report writes it. */
    static String line(int below) {
        StackFrame frame = caller();
        return "(" + frame.getFileName() + ":" + (frame.getLineNumber() + below) + ")";
    }

    private static StackFrame caller() {
        return StackWalker.getInstance()
                .walk(frames -> frames.skip(2).findFirst())
                .orElseThrow();
    }
}
