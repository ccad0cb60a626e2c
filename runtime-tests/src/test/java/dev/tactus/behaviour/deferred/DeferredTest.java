package dev.tactus.behaviour.deferred;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.ErrorPolicy.CONTINUE;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.ForEach;
import dev.tactus.From;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.Shared;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.First;
import dev.tactus.phases.Last;
import dev.tactus.phases.Startup;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.Tasks;
import dev.tactus.runtime.Workers;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class DeferredTest {
    private final Log log = new Log();

    interface Act {
        void with(Deferred deferred);
    }

    @Schedule(Stage.class)
    record Stage() {
        @RunOn(Act.class)
        static void perform(Act act, Deferred deferred) {
            act.with(deferred);
        }
    }

    private final DeferredTest_StageDispatcher stage = new DeferredTest_StageDispatcher(new Stage());

    private static List<Integer> upTo(int count) {
        return IntStream.range(0, count).boxed().toList();
    }

    @Test
    void changesApplyInOrderAndThenThoseThatTheyAdd() {
        stage.fire(deferred -> {
            deferred.add(() -> deferred.add(log.adds("added later")));
            deferred.add(log.adds("add"));
            deferred.add(log.adds("remove"));
            log.add("returns");
        });
        log.expect("returns", "add", "remove", "added later");
        stage.fire(deferred -> {});
        log.expect();
    }

    @Test
    void aChangeFromAThreadOfTheGamesOwnIsRefusedAndLeavesNothingBehind() {
        Workers workers = Workers.serial();
        stage.fire(deferred -> {
            Runnable direct = () -> deferred.add(log.adds("refused"));
            for (Runnable action : List.of(direct, () -> workers.forRange(0, 2, i -> direct.run()))) {
                Throwable thrown = assertThrows(CompletionException.class, () -> onAnotherThread(action));
                assertThat(thrown).hasCauseThat().isInstanceOf(IllegalStateException.class);
                assertThat(thrown).hasCauseThat().hasMessageThat().contains("Workers.forRange");
            }
            deferred.add(log.adds("own"));
        });
        log.expect("own");
    }

    @Test
    void aHandlerDefersOnWhicheverThreadItWasFiredFrom() {
        stage.fire(deferred -> deferred.add(log.adds("first")));
        onAnotherThread(() -> stage.fire(deferred -> deferred.add(log.adds("later"))));
        log.expect("first", "later");
    }

    @Schedule(Scripted.class)
    record Scripted(Log log) {
        @Phase(Startup.class)
        void start(Tasks tasks, Deferred deferred) {
            tasks.blockingScript(Thread::new, waiter -> {
                deferred.add(log.adds("deferred"));
                log.add("waits");
                waiter.waitFor(100);
            });
        }
    }

    @Test
    void aBlockingScriptDefersFromItsOwnThread() {
        try (Dispatcher game = new DeferredTest_ScriptedDispatcher(new Scripted(log))) {
            game.frame(1);
            log.expect("waits", "deferred");
        }
    }

    private static void onAnotherThread(Runnable action) {
        CompletableFuture.runAsync(action, body -> new Thread(body).start()).join();
    }

    @Test
    void aNestedCallLeavesItsCallersChangesAlone() {
        stage.fire(outer -> {
            outer.add(log.adds("outer"));
            stage.fire(inner -> inner.add(log.adds("inner")));
            assertThrows(
                    ArithmeticException.class,
                    () -> stage.fire(inner -> {
                        inner.add(log.adds("lost"));
                        throw new ArithmeticException();
                    }));
        });
        log.expect("inner", "outer");
    }

    @Test
    void aChangeThatThrowsIsSpent() {
        assertThrows(
                ArithmeticException.class,
                () -> stage.fire(deferred -> {
                    deferred.add(log.adds("first"));
                    deferred.add(() -> {
                        throw new ArithmeticException();
                    });
                }));
        stage.fire(deferred -> deferred.add(log.adds("next")));
        log.expect("first", "next");
    }

    @Test
    void aChangeAddedBetweenCallsIsAppliedByTheNext() {
        Deferred[] kept = new Deferred[1];
        stage.fire(deferred -> kept[0] = deferred);
        kept[0].add(log.adds("early"));
        log.expect();
        stage.fire(deferred -> deferred.add(log.adds("late")));
        log.expect("early", "late");
    }

    @Schedule(Counting.class)
    record Counting(Workers workers, List<Integer> rows, List<Integer> cells, Log log) {
        @Parallel
        static void nested(@ForEach @From("rows") Integer row, Workers workers, Deferred deferred, Log log) {
            workers.forRange(0, 10, i -> deferred.add(log.adds(10 * row + i)));
        }

        @Parallel
        static void flat(@ForEach @From("cells") Integer cell, Deferred deferred, Log log) {
            deferred.add(log.adds(1000 + cell));
        }

        @Phase(Last.class)
        static void serial(Workers workers, Deferred deferred, Log log) {
            workers.forRange(1500, 2000, i -> deferred.add(log.adds(i)));
            assertThat(log.entries()).hasSize(1500);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void changesKeepSystemElementAndIndexOrder(int threads) {
        try (Workers workers = Workers.of(threads);
                Dispatcher game =
                        new DeferredTest_CountingDispatcher(new Counting(workers, upTo(100), upTo(500), log))) {
            for (int frame = 0; frame < 30; frame++) {
                game.frame(0.02);
                assertThat(log.take()).isEqualTo(upTo(2000));
            }
        }
    }

    /** A room's way to its server's log. */
    @Shared
    record Uplink(int room, Deferred deferred, Log log) {
        void send(String suffix) {
            deferred.add(log.adds(room + suffix));
        }
    }

    @Schedule(Room.class)
    record Room(Workers workers, List<Integer> seats, Uplink server, Log log) {
        @Phase(First.class)
        static void open(Deferred deferred, Uplink server, Log log) {
            deferred.add(log.adds("serial"));
            server.send("");
        }

        @Parallel
        static void serve(@ForEach Integer seat, Deferred deferred, Uplink server, Log log) {
            deferred.add(log.adds("parallel"));
            server.send("." + seat);
        }
    }

    @Schedule(Server.class)
    record Server(Workers workers, List<Integer> rooms, Log log) {
        @Parallel
        static void tick(@ForEach Integer room, Workers workers, Deferred deferred, Log log) {
            Log own = new Log();
            new DeferredTest_RoomDispatcher(new Room(workers, upTo(2), new Uplink(room, deferred, log), own))
                    .frame(0.02);
            own.expect("serial", "parallel", "parallel");
            assertThat(log.entries()).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void anElementThatIsADispatcherAppliesItsOwnChangesAndHoldsThoseOfTheOuterOne(int threads) {
        try (Workers workers = Workers.of(threads)) {
            new DeferredTest_ServerDispatcher(new Server(workers, upTo(2), log)).frame(0.02);
        }
        log.expect("0", "0.0", "0.1", "1", "1.0", "1.1");
    }

    record Wave(String name) {}

    @Schedule(Echo.class)
    record Echo(Workers workers, List<Integer> cells, Log log) {
        @RunOn(Wave.class)
        @Parallel
        static void ripple(@ForEach Integer cell, Wave wave, Deferred deferred, Events<Wave> waves, Log log) {
            deferred.add(log.adds(wave.name() + " " + cell));
            if (cell == 0 && wave.name().equals("outer")) {
                deferred.add(() -> waves.fire(new Wave("inner")));
            }
        }
    }

    @Test
    void aChangeMayRunItsOwnSectionAgain() {
        new DeferredTest_EchoDispatcher(new Echo(Workers.serial(), upTo(2), log)).fire(new Wave("outer"));
        log.expect("outer 0", "inner 0", "inner 1", "outer 1");
    }

    @Schedule(value = Stale.class, onError = CONTINUE)
    record Stale(Workers workers, Log log) {
        @Parallel
        static void first(Deferred deferred) {
            deferred.add(() -> deferred.add(() -> {
                throw new IllegalStateException("stale");
            }));
        }

        @Parallel
        static void second(Deferred deferred, Log log) {
            deferred.add(log.adds("fine"));
        }
    }

    @Test
    void aSectionsChangeThatThrowsIsReportedForItsSystemAndTheRestApply() {
        Dispatcher game = new DeferredTest_StaleDispatcher(new Stale(Workers.serial(), log));
        game.setErrorHandler(log::report);
        game.frame(0.02);
        assertThat(log.take()).containsExactly("Stale.first: stale", "fine");
    }

    @Schedule(Lending.class)
    record Lending(List<Integer> cells, @Shared AtomicReference<Deferred> lent, Log log) {
        @Phase(Update.class)
        @Parallel
        static void lend(@ForEach Integer cell, Deferred deferred, AtomicReference<Deferred> lent) {
            lent.set(deferred);
        }

        @Phase(Update.class)
        static void use(AtomicReference<Deferred> lent, Log log) {
            lent.get().add(() -> log.add("change"));
            log.add("system");
        }
    }

    @Test
    void theDeferredOfALoopsElementServesOtherCodeAfterTheLoop() {
        Log log = new Log();
        try (Dispatcher game =
                new DeferredTest_LendingDispatcher(new Lending(List.of(1), new AtomicReference<>(), log))) {
            game.frame(0.1);
        }
        log.expect("system", "change");
    }
}
