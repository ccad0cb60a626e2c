package dev.tactus.behaviour.cost;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.ForEach;
import dev.tactus.Phase;
import dev.tactus.Schedule;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** This takes about a second, and would take minutes if a room's cost grew with the number of rooms. */
@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
final class SharedPopulationTest {
    private static final int ROOMS = 40_000;
    private static final int FRAMES = 40;

    @Schedule(Room.class)
    record Room(Population<String> actors, AtomicLong visits) {
        @Phase(Update.class)
        void think(@ForEach String actor) {
            visits.incrementAndGet();
        }
    }

    @Test
    void manyRoomsOpenRunAndCloseOnOnePopulation() {
        Population<String> actors = new Population<>();
        actors.add("near", ProcessingLevel.HIGH);
        actors.add("far", ProcessingLevel.every(0.5));
        var root = new Room(actors, new AtomicLong());
        List<Dispatcher> rooms = Stream.<Dispatcher>generate(() -> new SharedPopulationTest_RoomDispatcher(root))
                .limit(ROOMS)
                .toList();
        for (int frame = 0; frame < FRAMES; frame++) {
            rooms.forEach(room -> room.frame(0.25));
        }
        rooms.forEach(Dispatcher::close);
        assertThat(root.visits().get()).isEqualTo(ROOMS * (FRAMES + FRAMES / 2L));
    }
}
