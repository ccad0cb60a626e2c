package dev.tactus.behaviour.parallel;

import dev.tactus.ForEach;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.Schedule;
import dev.tactus.Shared;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Shutdown;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Task;
import dev.tactus.runtime.Tasks;
import dev.tactus.runtime.Workers;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A room that ends itself inside its server's section closes as serial code, as its systems run. */
final class ClosingRoomTest {
    static final class Match implements AutoCloseable {
        private final Log log;
        private Task limit;

        Match(Log log) {
            this.log = log;
        }

        @Phase(Update.class)
        void play(Tasks tasks, Dispatcher room, Consumer<Dispatcher> ending) {
            limit = tasks.delay(60, log.adds("too late"));
            ending.accept(room);
        }

        @Phase(Shutdown.class)
        void end() {
            Workers.checkSerial();
            log.add("shutdown");
        }

        @Override
        public void close() {
            Workers.checkSerial();
            limit.cancel();
            log.add("closed");
        }
    }

    @Schedule(Match.class)
    record Room(Log log, Consumer<Dispatcher> ending) {}

    @Schedule(Server.class)
    record Server(
            Workers workers, List<Dispatcher> rooms, @Shared Consumer<Dispatcher> afterTick) {
        @Parallel
        static void tick(@ForEach Dispatcher room, double dt, Consumer<Dispatcher> afterTick) {
            room.frame(dt);
            afterTick.accept(room);
        }
    }

    private static void assertEachRoomCloses(int threads, Consumer<Dispatcher> ending, Consumer<Dispatcher> afterTick) {
        List<Log> logs = Stream.generate(Log::new).limit(20).toList();
        List<Dispatcher> rooms = logs.stream()
                .<Dispatcher>map(log -> new ClosingRoomTest_RoomDispatcher(new Room(log, ending)))
                .toList();
        try (Workers workers = Workers.of(threads);
                var server = new ClosingRoomTest_ServerDispatcher(new Server(workers, rooms, afterTick))) {
            server.frame(0.125);
        }
        logs.forEach(log -> log.expect("shutdown", "closed"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void aSystemMayCloseItsRoom(int threads) {
        assertEachRoomCloses(threads, Dispatcher::close, room -> {});
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void anActionAfterTheFrameMayCloseItsRoom(int threads) {
        assertEachRoomCloses(
                threads,
                room -> room.afterFrame(() -> {
                    Workers.checkSerial();
                    room.close();
                }),
                room -> {});
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void theElementMayCloseItsRoom(int threads) {
        assertEachRoomCloses(threads, room -> {}, Dispatcher::close);
    }

    static final class Lobby {
        Lobby(Tasks tasks, Log log) {
            tasks.spawn(log.adds("greeted"));
        }

        void update() {}
    }

    @Schedule(Lobby.class)
    record NewRoom(Log log) {}

    @Test
    void aRoomThatIsBuiltInsideASectionMayStartTasksInItsConstructors() {
        Log log = new Log();
        try (Workers workers = Workers.of(2)) {
            workers.forRange(0, 2, i -> {
                try (var room = new ClosingRoomTest_NewRoomDispatcher(new NewRoom(log))) {
                    room.frame(0.125);
                }
            });
        }
        log.expect("greeted", "greeted");
    }
}
