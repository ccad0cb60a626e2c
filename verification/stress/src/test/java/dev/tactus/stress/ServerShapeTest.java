package dev.tactus.stress;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.ForEach;
import dev.tactus.Parallel;
import dev.tactus.Schedule;
import dev.tactus.runtime.Workers;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A thousand rooms share one pool, which has one thread, two, or more than the machine has cores. */
class ServerShapeTest {
    private static final int ROOMS = 1_000;
    private static final int FRAMES = 60;
    private static final List<Long> SERIAL = IntStream.range(0, ROOMS)
            .mapToObj(seed -> Room.checksumAfter(seed, Workers.serial(), FRAMES))
            .toList();

    @Schedule(Server.class)
    record Server(List<RoomDispatcher> rooms, Workers workers) {
        @Parallel
        static void tick(@ForEach RoomDispatcher room) {
            room.frame(0.05);
        }
    }

    private static List<Room> rooms(Workers workers) {
        return IntStream.range(0, ROOMS)
                .mapToObj(seed -> new Room(seed, workers))
                .toList();
    }

    private static List<Long> checksums(List<Room> rooms) {
        return rooms.stream().map(room -> room.ledger.checksum).toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 32})
    void roomsDrivenFromSeveralThreads(int threads) throws Exception {
        ExecutorService drivers = Executors.newFixedThreadPool(8);
        try (Workers workers = Workers.of(threads)) {
            List<Room> rooms = rooms(workers);
            List<Callable<Object>> ticks = rooms.stream()
                    .map(RoomDispatcher::new)
                    .map(room -> Executors.callable(() -> room.frame(0.05)))
                    .toList();
            for (int i = 0; i < FRAMES; i++) {
                for (Future<Object> tick : drivers.invokeAll(ticks)) {
                    tick.get();
                }
            }
            assertThat(checksums(rooms)).isEqualTo(SERIAL);
        } finally {
            drivers.shutdown();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 32})
    void roomsAsTheElementsOfAParallelSystem(int threads) {
        try (Workers workers = Workers.of(threads)) {
            List<Room> rooms = rooms(workers);
            var server = new ServerShapeTest_ServerDispatcher(
                    new Server(rooms.stream().map(RoomDispatcher::new).toList(), workers));
            for (int i = 0; i < FRAMES; i++) {
                server.frame(0.05);
            }
            assertThat(checksums(rooms)).isEqualTo(SERIAL);
        }
    }
}
