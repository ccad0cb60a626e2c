package dev.tactus.behaviour.loops;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.ErrorPolicy;
import dev.tactus.ForEach;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.Schedule;
import dev.tactus.Synchronize;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.Workers;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class IterableLoopTest {
    static final class Sieve {
        @Phase(Update.class)
        static void sift(@ForEach int number, Set<Integer> numbers, Deferred later, Log log) {
            log.add(12 / number);
            if (number == 6) {
                numbers.remove(6);
            } else {
                later.add(() -> numbers.remove(number));
            }
        }
    }

    @Schedule(Sieve.class)
    record Plain(Set<Integer> numbers, Log log) {}

    @Schedule(value = Sieve.class, onError = ErrorPolicy.CONTINUE)
    record Continuing(Set<Integer> numbers, Log log) {}

    @Schedule(value = Sieve.class, onError = ErrorPolicy.DISABLE)
    record Disabling(Set<Integer> numbers, Log log) {}

    private final Log log = new Log();
    private final Set<Integer> numbers = new TreeSet<>(List.of(-1, 0, 2));

    @Test
    void aThrowCostsOnlyItsElementAndRemovalsMayBeDeferred() {
        var game = new IterableLoopTest_ContinuingDispatcher(new Continuing(numbers, log));
        game.setErrorHandler(log::report);
        game.frame(1);
        log.expect(-12, "Sieve.sift on 0: / by zero", 6);
        assertThat(numbers).containsExactly(0);
    }

    @Test
    void aSystemThatIsDisabledStopsAtOnce() {
        var game = new IterableLoopTest_DisablingDispatcher(new Disabling(numbers, log));
        game.setErrorHandler(log::report);
        game.frame(1);
        log.expect(-12, "Sieve.sift on 0: / by zero");
    }

    @Test
    void aChangeUnderTheLoopFailsAsInAForLoop() {
        var game = new IterableLoopTest_PlainDispatcher(new Plain(new TreeSet<>(List.of(6, 12)), log));
        assertThrows(ConcurrentModificationException.class, () -> game.frame(1));
        game.frame(1);
        log.expect(2, 1);
    }

    @Schedule(Spread.class)
    static final class Spread {
        Iterable<Integer> numbers;
        Workers workers;
        Log log;

        @Parallel
        static void tell(@ForEach Integer number, Deferred later, Log log) {
            later.add(log.adds(number));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 8})
    void aParallelLoopSeesWhatTheResourceHoldsInEachPass(int threads) {
        var root = new Spread();
        root.log = log;
        try (Workers workers = Workers.of(threads);
                var game = new IterableLoopTest_SpreadDispatcher(root)) {
            root.workers = workers;
            for (int size : new int[] {500, 0, 3}) {
                List<Integer> wanted = IntStream.range(0, size).boxed().toList();
                root.numbers = wanted;
                game.frame(1);
                log.expect(wanted.toArray());
            }
        }
    }

    @Schedule(value = Cursors.class, onError = ErrorPolicy.CONTINUE)
    record Cursors(Iterable<int[]> cursors, Workers workers, Log log) {
        @Parallel
        static void tell(@ForEach int[] cursor, Deferred later, Log log) {
            later.add(log.adds(cursor[0]));
        }

        @Synchronize
        void commit() {
            log.add("commit");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 8})
    void aParallelLoopSeesEachElementOfAnIteratorThatReusesOneObject(int threads) {
        int[] cursor = {0};
        Iterable<int[]> cursors = () -> IntStream.range(0, 500)
                .mapToObj(i -> {
                    cursor[0] = i;
                    return cursor;
                })
                .iterator();
        try (Workers workers = Workers.of(threads);
                var game = new IterableLoopTest_CursorsDispatcher(new Cursors(cursors, workers, log))) {
            for (int frame = 0; frame < 3; frame++) {
                game.frame(1);
                log.expect(IntStream.rangeClosed(0, 500)
                        .mapToObj(i -> i < 500 ? i : "commit")
                        .toArray());
            }
        }
    }

    @Test
    void anIteratorThatThrowsFailsItsParallelSystemUnderThePolicy() {
        Iterable<int[]> cursors =
                () -> numbers.stream().map(n -> new int[] {12 / n}).iterator();
        try (var game = new IterableLoopTest_CursorsDispatcher(new Cursors(cursors, Workers.serial(), log))) {
            game.setErrorHandler(log::report);
            game.frame(1);
            log.expect("Cursors.tell: / by zero");
            numbers.remove(0);
            game.frame(1);
            log.expect(-12, 6, "commit");
        }
    }
}
