package dev.tactus.race;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.tactus.runtime.Workers;
import java.lang.reflect.InvocationTargetException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Programs whose races are known by construction. */
class RandomProgramsTest {
    private static final int PROGRAMS = Integer.getInteger("programs", 400);
    private static final Pattern LINE = Pattern.compile("\\(P\\d+\\.java:(\\d+)\\)");

    @Test
    void eachRacyProgramFailsOnLinesThatRaceAndEachOtherPasses(@TempDir Path folder) throws Exception {
        List<RandomProgram> programs = new ArrayList<>();
        Map<String, String> sources = new HashMap<>(Map.of("State", RandomProgram.STATE));
        for (int seed = 0; seed < PROGRAMS; seed++) {
            // Neighbouring seeds would start alike.
            programs.add(new RandomProgram("P" + seed, seed * 0x9E3779B97F4A7C15L));
            sources.put("P" + seed, programs.get(seed).source());
        }
        Jdk.compile(folder, sources);

        int racy = 0;
        try (URLClassLoader loader = Jdk.loaderOf(folder)) {
            for (int seed = 0; seed < PROGRAMS; seed++) {
                RandomProgram program = programs.get(seed);
                List<List<Integer>> found = run(loader.loadClass("P" + seed));
                assertWithMessage(program.source())
                        .that(program.races())
                        .containsAtLeastElementsIn(found.stream().distinct().toList());
                assertWithMessage(program.source())
                        .that(found.isEmpty())
                        .isEqualTo(program.races().isEmpty());
                racy += found.isEmpty() ? 0 : 1;
            }
        }
        assertThat(racy).isAtLeast(PROGRAMS / 4);
        assertThat(racy).isAtMost(PROGRAMS * 3 / 4);
    }

    private static List<List<Integer>> run(Class<?> program) {
        List<List<Integer>> found = new ArrayList<>();
        Loops.errorOutputOf(() -> {
            try {
                program.getMethod("run", Workers.class).invoke(null, Loops.WORKERS);
            } catch (InvocationTargetException e) {
                collect(e.getCause(), found);
            } catch (ReflectiveOperationException e) {
                throw new LinkageError(program.getName(), e);
            }
        });
        return found;
    }

    private static void collect(Throwable error, List<List<Integer>> found) {
        assertThat(error).isInstanceOf(DataRaceError.class);
        found.add(LINE.matcher(error.getMessage())
                .results()
                .map(line -> Integer.parseInt(line.group(1)))
                .toList());
        for (Throwable other : error.getSuppressed()) {
            collect(other, found);
        }
    }
}
