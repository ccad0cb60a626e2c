package dev.tactus.behaviour.events;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.ForEach;
import dev.tactus.Overlapped;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.Shared;
import dev.tactus.behaviour.Log;
import dev.tactus.behaviour.Straggler;
import dev.tactus.phases.Draw;
import dev.tactus.phases.Last;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.Workers;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What parallel and overlapped code posts is held until the join, so its order never depends on timing. */
final class PostOrderTest {
    private final Log heard = new Log();

    private static List<Integer> upTo(int count) {
        return IntStream.range(0, count).boxed().toList();
    }

    static final class Ear {
        @RunOn(Integer.class)
        static void hear(Integer number, Log heard) {
            heard.add(number);
        }
    }

    @Schedule(Ear.class)
    record Choir(Workers workers, List<Integer> singers, Log heard, Straggler straggler) {
        @Phase(Draw.class)
        @Overlapped
        static void drone(Events<Integer> notes) {
            notes.post(501);
        }

        @Parallel
        static void lead(Events<Integer> notes, Straggler straggler) {
            straggler.linger();
            notes.post(0);
        }

        @Parallel
        static void sing(@ForEach Integer singer, Events<Integer> notes, Workers workers) {
            notes.post(10 * singer + 1);
            workers.forRange(2, 10, i -> notes.post(10 * singer + i));
            notes.post(10 * singer + 10);
        }

        @Phase(Last.class)
        static void hum(Events<Integer> notes, Workers workers) {
            workers.forRange(401, 501, notes::post);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void postsArriveInSystemElementAndIndexOrderAndThoseOfAnOverlappedSystemAtItsJoin(int threads) {
        try (Workers workers = Workers.of(threads);
                var game = new PostOrderTest_ChoirDispatcher(new Choir(workers, upTo(40), heard, new Straggler()))) {
            game.frame(0.02);
            for (int frame = 0; frame < 20; frame++) {
                game.frame(0.02);
                assertThat(heard.take()).isEqualTo(upTo(502));
            }
        }
    }

    @Schedule(Ear.class)
    record Room(Log heard) {}

    @Schedule(Server.class)
    record Server(
            Workers workers, List<Integer> elements, @Shared IntConsumer body) {
        @Parallel
        static void tick(@ForEach Integer element, IntConsumer body) {
            body.accept(element);
        }
    }

    private static void runElements(int threads, int count, IntConsumer body) {
        try (Workers workers = Workers.of(threads)) {
            new PostOrderTest_ServerDispatcher(new Server(workers, upTo(count), body)).frame(0.02);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void postsToAnotherDispatcherKeepTheirOrderToo(int threads) {
        var room = new PostOrderTest_RoomDispatcher(new Room(heard));
        Straggler straggler = new Straggler();
        runElements(threads, 300, element -> {
            straggler.linger();
            room.post(element);
        });
        room.frame(0.02);
        assertThat(heard.take()).isEqualTo(upTo(300));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void aRoomGetsItsOwnElementsPostsAtOnceAndItsNeighboursAfterTheJoin(int threads) {
        List<Log> logs = Stream.generate(Log::new).limit(40).toList();
        var rooms = logs.stream()
                .map(log -> new PostOrderTest_RoomDispatcher(new Room(log)))
                .toList();
        runElements(threads, 40, element -> {
            rooms.get((element + 1) % 40).post(-1);
            rooms.get(element).post(element);
            rooms.get(element).frame(0.02);
        });
        for (int i = 0; i < 40; i++) {
            logs.get(i).expect(i);
            rooms.get(i).frame(0.02);
            logs.get(i).expect(-1);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void postsPastTheLimitAreAFailureAndTheEarliestAreKept(int threads) {
        var room = new PostOrderTest_RoomDispatcher(new Room(heard));
        assertThat(assertThrows(IllegalStateException.class, () -> runElements(threads, 65_540, room::post)))
                .hasMessageThat()
                .contains("Integer");
        room.frame(0.02);
        assertThat(heard.take().equals(upTo(65_536))).isTrue();
    }
}
