package dev.tactus.processor.size;

import static java.util.stream.Collectors.joining;

import dev.tactus.processor.Program;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Writes programs of any size. */
final class LargePrograms {
    static final String ROOT = "@Schedule class Game {}";

    private LargePrograms() {}

    static String repeat(int count, IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(joining("\n"));
    }

    /** Ten types go into a file, since javac takes quadratic time for the types of one. */
    static Program withTypes(String main, int count, IntFunction<String> type) {
        Program program = Program.of(main);
        for (int file = 0; file < count; file += 10) {
            int first = file;
            program.and("game.File" + file, repeat(Math.min(10, count - first), i -> type.apply(first + i)));
        }
        return program;
    }

    /** Listed backwards, so that only the constraints put them in order. */
    static Program chain(int length, String annotation) {
        return withTypes(
                ROOT,
                length / 100,
                c -> "class C%d { %s }".formatted(c, repeat(100, m -> {
                    int i = c * 100 + m;
                    String after = i == length - 1
                            ? "@Phase(Update.class)"
                            : "@After(value = C%d.class, method = \"s%d\")".formatted((i + 1) / 100, i + 1);
                    return "%s %s void s%d() { log(%d); }".formatted(after, annotation, i, i);
                })));
    }

    static Program nested(int depth) {
        return withTypes(
                "@Schedule class Game { @Phase(P%d.class) void deep() { log(\"deep\"); } }".formatted(depth - 1),
                depth,
                i -> "@Phase(%s.class) interface P%d extends PhaseType {}"
                        .formatted(i == 0 ? "Update" : "P" + (i - 1), i));
    }

    /** Each class takes the next one, or the one before. */
    static Program constructors(int count, int step) {
        return withTypes(
                ROOT,
                count,
                i -> "@Phase(Update.class) class C%04d { C%04d(%s) {} void run() { log(1); } }"
                        .formatted(i, i, i + step < 0 || i + step == count ? "" : "C%04d other".formatted(i + step)));
    }
}
