package dev.tactus.behaviour.events;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.ForEach;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Startup;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

final class DelayedEventsTest {
    private final Log log = new Log();

    @Schedule(Game.class)
    static final class Game {
        final Workers workers = Workers.of(4);
        final List<Integer> fuses = new ArrayList<>();
        final Log log;
        Events<Object> events;

        Game(Log log) {
            this.log = log;
        }

        @Phase(Startup.class)
        void start(Events<Object> sender) {
            events = sender;
        }

        @RunOn(Object.class)
        void hear(Object event) {
            if (event instanceof Runnable action) {
                action.run();
            } else {
                log.add(event);
            }
        }

        @Parallel
        static void light(@ForEach Integer fuse, Events<Object> events) {
            events.postAfter(0.25, fuse);
        }
    }

    private final Game root = new Game(log);
    private final DelayedEventsTest_GameDispatcher game = new DelayedEventsTest_GameDispatcher(root);
    private Events<Object> events;

    @BeforeEach
    void start() {
        game.frame(0.25);
        events = root.events;
    }

    @AfterEach
    void close() {
        root.workers.close();
    }

    /** Returns how many frames of 0.25 s it takes for an event to arrive. */
    private int framesUntilOneArrives() {
        int frames = 0;
        while (log.entries().isEmpty() && frames < 100) {
            game.frame(0.25);
            frames++;
        }
        return frames;
    }

    @Test
    void anEventComesOnceInTheFirstFrameThatBeginsThatMuchLater() {
        events.postAfter(0.5, "bang");
        assertThat(framesUntilOneArrives()).isEqualTo(3);
        log.expect("bang");
        assertThat(framesUntilOneArrives()).isEqualTo(100);
    }

    @Test
    void postedEventsComeFirstAndThenTheEarliestAndTiesInTheOrderOfAsking() {
        events.postAfter(0.2, "first tie");
        events.postAfter(0.1, "early");
        events.postAfter(0.2, 2);
        events.postAfter(0.2, "last tie");
        game.frame(0.25);
        events.postAfter(0, "at once");
        events.post("posted");
        game.frame(0.25);
        log.expect("posted", "early", "first tie", 2, "last tie", "at once");
    }

    @Test
    void theGameClockScalesAndPausesTheWait() {
        events.postAfter(0.5, "bang");
        game.clock().pause();
        assertThat(framesUntilOneArrives()).isEqualTo(100);
        game.clock().resume();
        game.clock().setScale(0.5);
        assertThat(framesUntilOneArrives()).isEqualTo(5);
    }

    @Test
    void aWaitThatAPostedEventAsksForStartsOnceThatFramesDtIsAdded() {
        events.post((Runnable) () -> events.postAfter(0.5, "bang"));
        game.frame(0.25);
        assertThat(framesUntilOneArrives()).isEqualTo(3);
    }

    @Test
    void anEventThatAsksForItselfAtOnceComesOnceAFrame() {
        events.postAfter(0, new Runnable() {
            @Override
            public void run() {
                log.add("again");
                events.postAfter(0, this);
            }
        });
        for (int frame = 0; frame < 3; frame++) {
            game.frame(0);
            log.expect("again");
        }
    }

    @Test
    void thoseBehindOneThatThrowsKeepWaiting() {
        events.postAfter(0, (Runnable) () -> {
            events.postAfter(0, "from the thrower");
            throw new ArithmeticException();
        });
        events.postAfter(0, "behind");
        assertThrows(ArithmeticException.class, () -> game.frame(0.25));
        game.frame(0.25);
        game.frame(0.25);
        log.expect("behind", "from the thrower");
    }

    @Test
    void tiesFromASectionKeepTheOrderOfItsElements() {
        IntStream.range(0, 2000).forEach(root.fuses::add);
        List<Integer> lit = List.copyOf(root.fuses);
        game.frame(0.25);
        root.fuses.clear();
        assertThat(framesUntilOneArrives()).isEqualTo(2);
        assertThat(log.take()).isEqualTo(lit);
    }

    @Test
    void misuseIsRefusedAndSendsNothing() {
        for (double seconds : new double[] {-1, Double.NaN, Double.POSITIVE_INFINITY, 1e30}) {
            assertThrows(IllegalArgumentException.class, () -> events.postAfter(seconds, "bad"));
        }
        assertThrows(NullPointerException.class, () -> events.postAfter(1, null));
        assertThat(framesUntilOneArrives()).isEqualTo(100);
        game.close();
        assertThrows(IllegalStateException.class, () -> events.postAfter(1, "late"));
    }

    @Test
    void pastTheLimitAnEventIsRefusedAndTheOthersAreKept() {
        for (int i = 0; i < 65_536; i++) {
            events.postAfter(0.25, i);
        }
        assertThat(assertThrows(IllegalStateException.class, () -> events.postAfter(0.25, -1)))
                .hasMessageThat()
                .contains("Integer");
        events.post("the posted have a limit of their own");
        game.frame(0.25);
        game.frame(0.25);
        assertThat(log.take().size()).isEqualTo(65_537);
        events.postAfter(0, -1);
        game.frame(0.25);
        log.expect(-1);
    }
}
