package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tactus.Phase;
import dev.tactus.Schedule;
import dev.tactus.phases.Update;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A root as well, to show that tests have the processor. */
@Schedule(FlockTest.class)
final class FlockTest {
    private int frames;

    @Phase(Update.class)
    void count() {
        frames++;
    }

    @Test
    void eachBoidMoves() {
        assertEquals(List.of(1, 2, 3), Flock.play());
    }

    @Test
    void aTestHasADispatcherOfItsOwn() {
        new FlockTestDispatcher(this).frame(0.1);
        assertEquals(1, frames);
    }
}
