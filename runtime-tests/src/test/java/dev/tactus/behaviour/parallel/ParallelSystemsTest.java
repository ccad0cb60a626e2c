package dev.tactus.behaviour.parallel;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.ErrorPolicy.CONTINUE;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.Before;
import dev.tactus.Every;
import dev.tactus.ForEach;
import dev.tactus.Overlapped;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.RunIf;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.Shared;
import dev.tactus.Synchronize;
import dev.tactus.SystemBundle;
import dev.tactus.Toggle;
import dev.tactus.behaviour.Frames;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Draw;
import dev.tactus.phases.PreRender;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.Workers;
import java.util.List;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ParallelSystemsTest {
    private final Log log = new Log();
    private Workers workers = Workers.serial();

    private Workers pool(int threads) {
        workers = Workers.of(threads);
        return workers;
    }

    private static List<Integer> numbers(int count) {
        return IntStream.range(0, count).boxed().toList();
    }

    @AfterEach
    void stopWorkers() {
        workers.close();
    }

    @Schedule(Meeting.class)
    record Meeting(Workers workers, @Shared CyclicBarrier both, Log log) {
        @Synchronize
        void commit() {
            log.add(Thread.currentThread());
        }

        @Parallel
        static void left(CyclicBarrier both, Log log) throws Exception {
            both.await(60, SECONDS);
            log.add("met");
        }

        @Parallel
        static void right(CyclicBarrier both, Log log) throws Exception {
            left(both, log);
        }
    }

    @Test
    void neighbouringParallelSystemsRunAtOnceAndTheirCommitOnTheCallingThread() {
        new ParallelSystemsTest_MeetingDispatcher(new Meeting(pool(2), new CyclicBarrier(2), log)).frame(1);
        log.expect("met", "met", Thread.currentThread());
    }

    static final class One {
        @Parallel
        static void a(@ForEach Integer n, Deferred later, Log log) {
            later.add(log.adds(n));
        }

        @Synchronize
        static void commit(Log log) {
            log.add("commit");
        }
    }

    @Before(value = One.class, method = "commit")
    static final class More {
        @Parallel
        static void b(Deferred later, Log log) {
            later.add(log.adds("b"));
        }
    }

    @SystemBundle({One.class, More.class})
    interface Both {}

    @Schedule(Both.class)
    record Ordered(Workers workers, List<Integer> numbers, Log log) {}

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void deferredChangesApplyInSystemOrderThenElementOrderOnAnyNumberOfThreads(int threads) {
        new ParallelSystemsTest_OrderedDispatcher(new Ordered(pool(threads), numbers(500), log)).frame(1);
        log.expect(
                Stream.concat(numbers(500).stream(), Stream.of("b", "commit")).toArray());
    }

    @Schedule(Modes.class)
    record Modes(Workers workers, Log log) {
        @Toggle(on = false)
        static void serial(Deferred later, Log log) {
            List.of("add", "remove", "add").forEach(change -> later.add(log.adds(change)));
            log.add("returned");
        }

        @Toggle(on = false)
        @Parallel
        static void parallel(Deferred later, Log log) {
            serial(later, log);
        }

        @Toggle(on = false)
        @Overlapped
        static void overlapped(Deferred later, Log log) {
            serial(later, log);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"serial", "parallel", "overlapped"})
    void addRemoveAddThroughDeferredIsAppliedInThatOrderOnceTheSystemHasReturned(String system) {
        try (var game = new ParallelSystemsTest_ModesDispatcher(new Modes(pool(2), log))) {
            game.setEnabled(Modes.class, system, true);
            game.frame(1);
            log.expect("returned", "add", "remove", "add");
        }
    }

    @Schedule(Failing.class)
    record Failing(Workers workers, List<Integer> numbers, Log log) {
        @Parallel
        static void compute(@ForEach Integer n, FrameTime time, Deferred later, Log log) {
            if (n == 0) {
                later.add(log.adds("change"));
            }
            if (time.frame() == 1 && n % 40 == 10) {
                throw new IllegalStateException("at " + n);
            }
        }

        @Synchronize
        void commit() {
            log.add("commit");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void aThrowIsRaisedAfterTheJoinWithTheOthersSuppressedAndTheNextFrameWorks(int threads) {
        var game = new ParallelSystemsTest_FailingDispatcher(new Failing(pool(threads), numbers(100), log));
        assertThat(log.addThrownBy(() -> game.frame(1)).getSuppressed()).hasLength(2);
        game.frame(1);
        log.expect("IllegalStateException: at 10", "change", "commit");
    }

    @Schedule(value = Continuing.class, onError = CONTINUE)
    record Continuing(Workers workers, List<Integer> numbers, Log log) {
        @Parallel
        static void compute(@ForEach Integer n, Deferred later, Log log) {
            later.add(log.adds(n));
            if (n == 1) {
                throw new IllegalStateException();
            }
        }

        @Synchronize
        void commit() {
            log.add("commit");
        }
    }

    @Test
    void underContinueAnElementThatThrowsLosesOnlyItsOwnChanges() {
        var game = new ParallelSystemsTest_ContinuingDispatcher(new Continuing(pool(2), numbers(3), log));
        game.setErrorHandler((system, subject, e) -> log.add("failed " + subject));
        game.frame(1);
        log.expect(0, 2, "failed 1", "commit");
    }

    static final class Timed {
        @Parallel
        @Every(frames = 2)
        static void compute() {}

        @Synchronize
        static void commit(FrameTime time, Log log) {
            log.add("timed " + time.frame());
        }
    }

    static final class Conditional {
        static boolean even(FrameTime time) {
            Workers.checkSerial();
            return time.frame() % 2 == 0;
        }

        @Parallel
        @RunIf(method = "even")
        static void compute() {}

        @Synchronize
        static void commit(FrameTime time, Log log) {
            log.add("conditional " + time.frame());
        }
    }

    @Schedule({Timed.class, Conditional.class})
    record Gated(Workers workers, Log log) {}

    @Test
    void aCommitIsSkippedWhenItsParallelSystemsWereOffOrNotDue() {
        Frames.play(new ParallelSystemsTest_GatedDispatcher(new Gated(pool(2), log)), 4, 1);
        log.expect("timed 2", "conditional 2", "timed 4", "conditional 4");
    }

    @Schedule(Posting.class)
    record Posting(Workers workers, Log log) {
        @Parallel
        static void compute(Events<String> events) {
            assertThrows(IllegalStateException.class, Workers::checkSerial);
            assertThat(assertThrows(IllegalStateException.class, () -> events.fire("fired")))
                    .hasMessageThat()
                    .contains("Cannot call fire inside a parallel section. Use post or Deferred");
            events.post("posted");
        }

        @RunOn(String.class)
        void on(String event) {
            log.add(event);
        }
    }

    @Test
    void aSectionMayPostButNotFireNorPassCheckSerial() {
        var game = new ParallelSystemsTest_PostingDispatcher(new Posting(pool(2), log));
        game.frame(1);
        game.beginFrame(1);
        log.expect("posted");
    }

    @Schedule(Travelling.class)
    record Travelling(Workers workers, Log log) {
        @Parallel
        static void compute(Events<String> events, FrameTime time, Log log) {
            if (time.frame() > 2) {
                assertThat(assertThrows(IllegalStateException.class, () -> events.fire("inside")))
                        .hasMessageThat()
                        .startsWith("Cannot call fire inside a parallel section.");
                log.add("refused");
            }
        }

        @RunOn(String.class)
        void hear(String word) {
            Workers.checkSerial();
            log.add(word);
        }
    }

    @Test
    void aDispatcherThatHasRunOnOneThreadStillKnowsTheSectionsOfAnother() throws InterruptedException {
        var game = new ParallelSystemsTest_TravellingDispatcher(new Travelling(pool(1), log));
        Frames.play(game, 2, 1);
        game.fire("here");
        Thread other = new Thread(() -> {
            workers.forRange(0, 1, i -> game.fire("as an element"));
            game.frame(1);
            game.fire("there");
        });
        other.start();
        other.join();
        game.fire("back");
        log.expect("here", "as an element", "refused", "there", "back");
    }

    @Schedule(Room.class)
    record Room(String name, Log log) {
        @Phase(Update.class)
        void tick(Events<Integer> events) {
            Workers.checkSerial();
            events.fire(1);
        }

        @RunOn(Integer.class)
        void on() {
            log.add(name);
        }
    }

    @Schedule(Server.class)
    record Server(List<ParallelSystemsTest_RoomDispatcher> rooms) {
        @Parallel
        static void tick(@ForEach ParallelSystemsTest_RoomDispatcher room, double dt) {
            room.frame(dt);
        }
    }

    @Test
    void aDispatcherMayBeAParallelElementAndItsSystemsCountAsSerial() {
        var rooms = Stream.of("a", "b")
                .map(name -> new ParallelSystemsTest_RoomDispatcher(new Room(name, log)))
                .toList();
        try (var server = new ParallelSystemsTest_ServerDispatcher(new Server(rooms))) {
            server.frame(1);
        }
        assertThat(log.take()).containsExactly("a", "b");
    }

    static final class World {
        int x;
    }

    static final class Snapshot {
        int x;
    }

    @Schedule(Drawing.class)
    record Drawing(World world, Snapshot snapshot, @Shared Semaphore moved, Log log) {
        @Phase(PreRender.class)
        static void copy(World world, Snapshot snapshot) {
            snapshot.x = world.x;
        }

        @Phase(Draw.class)
        @Overlapped
        static void draw(Snapshot snapshot, Semaphore moved, Log log) throws InterruptedException {
            log.add(moved.tryAcquire(60, SECONDS) ? "drew " + snapshot.x : "never overlapped");
        }

        @Phase(Update.class)
        static void move(World world, Semaphore moved, Log log) {
            world.x++;
            log.add("moved " + world.x);
            moved.release();
        }
    }

    @Test
    void aChangeMadeAfterAnOverlappedDrawBeganIsDrawnInTheNextFrame() {
        try (var game = new ParallelSystemsTest_DrawingDispatcher(
                new Drawing(new World(), new Snapshot(), new Semaphore(0), log))) {
            game.frame(1);
            log.expect("moved 1", "drew 0");
            game.frame(1);
            log.expect("moved 2", "drew 1");
        }
    }
}
