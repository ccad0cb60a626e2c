package dev.tactus.processor.behaviour;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.processor.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class SectionsTest {
    private static final String ROOT = """
            @Schedule(value = Work.class, onError = ErrorPolicy.%s) record Game(Workers workers, List<Integer> numbers) {}
            """;

    private static List<String> run(String policy, int threads, int elements, String work, String statements) {
        return Program.of(ROOT.formatted(policy) + work).runMain("""
                try (Workers workers = Workers.of(%d); GameDispatcher game = new GameDispatcher(
                        new Game(workers, java.util.stream.IntStream.range(0, %d).boxed().toList()))) {
                    %s
                }
                """.formatted(threads, elements, statements));
    }

    @Test
    void neighbouringParallelSystemsRunAtOnceAndTheirCommitOnTheCallingThread() {
        assertThat(run("PROPAGATE", 2, 0, """
                class Work {
                    static final CyclicBarrier BOTH = new CyclicBarrier(2);
                    static final Thread CALLER = Thread.currentThread();
                    @Synchronize static void commit() { log(Thread.currentThread() == CALLER); }
                    @Parallel static void left() throws Exception { BOTH.await(60, TimeUnit.SECONDS); log("met"); }
                    @Parallel static void right() throws Exception { BOTH.await(60, TimeUnit.SECONDS); log("met"); }
                }
                """, "Objects.requireNonNull(Work.CALLER); game.frame(1);"))
                .containsExactly("met", "met", "true")
                .inOrder();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void deferredChangesApplyInSystemOrderThenElementOrderOnAnyNumberOfThreads(int threads) {
        List<String> expected = new ArrayList<>();
        IntStream.range(0, 500).forEach(n -> expected.add("a" + n));
        expected.addAll(List.of("b", "commit"));
        assertThat(run("PROPAGATE", threads, 500, """
                @SystemBundle({One.class, More.class}) interface Work {}
                class One {
                    @Parallel static void a(@ForEach Integer n, Deferred later) { later.add(() -> log("a" + n)); }
                    @Synchronize static void commit() { log("commit"); }
                }
                @Before(value = One.class, method = "commit") class More {
                    @Parallel static void b(Deferred later) { later.add(() -> log("b")); }
                }
                """, "game.frame(1);")).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"@Phase(Update.class)", "@Parallel", "@Overlapped"})
    void addRemoveAddThroughDeferredIsAppliedInThatOrderOnceTheSystemHasReturned(String mode) {
        assertThat(run("PROPAGATE", 2, 0, """
                class Work {
                    %s static void change(Deferred later) {
                        for (String change : List.of("add", "remove", "add")) later.add(() -> log(change));
                        log("returned");
                    }
                }
                """.formatted(mode), "game.frame(1);"))
                .containsExactly("returned", "add", "remove", "add")
                .inOrder();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void aThrowIsRaisedAfterTheJoinWithTheOthersSuppressedAndTheNextFrameWorks(int threads) {
        assertThat(run(
                        "PROPAGATE",
                        threads,
                        100,
                        """
                class Work {
                    @Parallel static void compute(@ForEach Integer n, FrameTime time, Deferred later) {
                        if (n == 0) later.add(() -> log("change"));
                        if (time.frame() == 1 && n % 40 == 10) throw new IllegalStateException("at " + n);
                    }
                    @Synchronize static void commit() { log("commit"); }
                }
                """,
                        "log(fails(() -> game.frame(1)).getSuppressed().length); game.frame(1);"))
                .containsExactly("IllegalStateException: at 10", "2", "change", "commit")
                .inOrder();
    }

    @Test
    void underContinueAnElementThatThrowsLosesOnlyItsOwnChanges() {
        assertThat(run(
                        "CONTINUE",
                        2,
                        3,
                        """
                class Work {
                    @Parallel static void compute(@ForEach Integer n, Deferred later) {
                        later.add(() -> log(n));
                        if (n == 1) throw new IllegalStateException();
                    }
                    @Synchronize static void commit() { log("commit"); }
                }
                """,
                        "game.setErrorHandler((system, subject, e) -> log(\"failed \" + subject)); game.frame(1);"))
                .containsExactly("0", "2", "failed 1", "commit")
                .inOrder();
    }

    @ParameterizedTest
    @ValueSource(strings = {"@Every(frames = 2)", "@RunIf(method = \"even\")"})
    void aCommitIsSkippedWhenItsParallelSystemsWereOffOrNotDue(String gate) {
        assertThat(run("PROPAGATE", 2, 0, """
                class Work {
                    static boolean even(FrameTime time) { Workers.checkSerial(); return time.frame() %% 2 == 0; }
                    @Parallel %s static void compute() {}
                    @Synchronize static void commit(FrameTime time) { log(time.frame()); }
                }
                """.formatted(gate), "for (int i = 0; i < 4; i++) game.frame(1);"))
                .containsExactly("2", "4")
                .inOrder();
    }

    @Test
    void aSectionMayPostButNotFireNorPassCheckSerial() {
        List<String> log = run("PROPAGATE", 2, 0, """
                class Work {
                    @Parallel static void compute(Events<String> events) {
                        fails(Workers::checkSerial);
                        fails(() -> events.fire("fired"));
                        events.post("posted");
                    }
                    @RunOn(String.class) static void on(String event) { log(event); }
                }
                """, "game.frame(1); game.beginFrame(1);");
        assertThat(log).hasSize(3);
        assertThat(log.get(0)).startsWith("IllegalStateException");
        assertThat(log.get(1)).contains("Cannot call fire inside a parallel section. Use post or Deferred");
        assertThat(log.get(2)).isEqualTo("posted");
    }

    @Test
    void aDispatcherThatHasRunOnOneThreadStillKnowsTheSectionsOfAnother() {
        assertThat(run("PROPAGATE", 1, 0, """
                class Work {
                    @Parallel static void compute(Events<String> events, FrameTime time) {
                        if (time.frame() > 2) fails(() -> events.fire("inside"));
                    }
                    @RunOn(String.class) static void hear(String word) { Workers.checkSerial(); log(word); }
                }
                """, """
                game.frame(1); game.frame(1); game.fire("here");
                Thread other = new Thread(() -> {
                    workers.forRange(0, 1, i -> game.fire("as an element"));
                    game.frame(1);
                    game.fire("there");
                });
                other.start(); other.join();
                game.fire("back");
                """).stream()
                        .map(line -> line.replaceFirst("\\..*", ""))
                        .toList())
                .containsExactly(
                        "here",
                        "as an element",
                        "IllegalStateException: Cannot call fire inside a parallel section",
                        "there",
                        "back")
                .inOrder();
    }

    @Test
    void aDispatcherMayBeAParallelElementAndItsSystemsCountAsSerial() {
        assertThat(Program.of("""
                @Schedule(Rooms.class) class Game {
                    final List<RoomDispatcher> rooms = List.of(new RoomDispatcher(new Room("a")), new RoomDispatcher(new Room("b")));
                }
                class Rooms { @Parallel static void tick(@ForEach RoomDispatcher room, double dt) { room.frame(dt); } }
                @Schedule(Room.class) record Room(String name) {
                    @Phase(Update.class) void tick(Events<Integer> events) { Workers.checkSerial(); events.fire(1); }
                    @RunOn(Integer.class) void on() { log(name); }
                }
                """).frame()).containsExactly("a", "b");
    }

    @Test
    void aChangeMadeAfterAnOverlappedDrawBeganIsDrawnInTheNextFrame() {
        assertThat(Program.of("""
                @Schedule(Systems.class) class Game {
                    final World world = new World();
                    final Snapshot snapshot = new Snapshot();
                    final Moved moved = new Moved();
                }
                class World { int x; }
                class Snapshot { int x; }
                @Shared class Moved { final Semaphore signal = new Semaphore(0); }
                class Systems {
                    @Phase(PreRender.class) static void copy(World world, Snapshot snapshot) { snapshot.x = world.x; }
                    @Phase(Draw.class) @Overlapped static void draw(Snapshot snapshot, Moved moved) throws InterruptedException {
                        log(moved.signal.tryAcquire(60, TimeUnit.SECONDS) ? "drew " + snapshot.x : "never overlapped");
                    }
                    @Phase(Update.class) static void move(World world, Moved moved) { log("moved " + ++world.x); moved.signal.release(); }
                }
                """).run("game.frame(1); log(\"joined\"); game.frame(1); game.close();"))
                .containsExactly("moved 1", "drew 0", "joined", "moved 2", "drew 1")
                .inOrder();
    }
}
