package dev.tactus.behaviour.time;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.After;
import dev.tactus.Every;
import dev.tactus.Phase;
import dev.tactus.PhaseType;
import dev.tactus.Schedule;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.FrameTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

final class OffsetTest {
    /** The frames in which each system ran. */
    static final class Runs {
        private final Map<String, List<Integer>> frames = new HashMap<>();

        void add(String system, FrameTime time) {
            frames.computeIfAbsent(system, name -> new ArrayList<>()).add((int) time.frame());
        }
    }

    @Every(frames = 4, offset = 2)
    @After(Update.class)
    interface Upkeep extends PhaseType {}

    static final class Systems {
        @Every(frames = 4, offset = 1)
        static void frames(Runs runs, FrameTime time) {
            runs.add("frames", time);
        }

        @Every(frames = 2, offset = 7)
        static void far(Runs runs, FrameTime time) {
            runs.add("far", time);
        }

        @Every(frames = 4, offset = 2, immediately = true)
        static void eagerFrames(Runs runs, FrameTime time) {
            runs.add("eager frames", time);
        }

        @Every(seconds = 1, offset = 0.75)
        static void seconds(Runs runs, FrameTime time) {
            runs.add("seconds", time);
        }

        @Every(seconds = 1, offset = 0.5, immediately = true)
        static void eagerSeconds(Runs runs, FrameTime time) {
            runs.add("eager seconds", time);
        }

        @Phase(Upkeep.class)
        static void phase(Runs runs, FrameTime time) {
            runs.add("phase", time);
        }
    }

    @Schedule({Upkeep.class, Systems.class})
    record Game(Runs runs) {}

    private final Runs runs = new Runs();
    private final Dispatcher game = new OffsetTest_GameDispatcher(new Game(runs));

    private void play(int frames) {
        for (int i = 0; i < frames; i++) {
            game.frame(0.25);
        }
    }

    @Test
    void anOffsetPutsOffEveryRunInItsOwnUnit() {
        play(13);
        assertThat(runs.frames.get("frames")).containsExactly(5, 9, 13);
        assertThat(runs.frames.get("far")).containsExactly(9, 11, 13);
        assertThat(runs.frames.get("eager frames")).containsExactly(3, 7, 11);
        assertThat(runs.frames.get("seconds")).containsExactly(7, 11);
        assertThat(runs.frames.get("eager seconds")).containsExactly(3, 7, 11);
        assertThat(runs.frames.get("phase")).containsExactly(6, 10);
    }

    @Test
    void aResetArmsItAgain() {
        play(10);
        runs.frames.clear();
        game.resetTimer(Systems.class);
        game.resetTimer(Upkeep.class);
        play(7);
        assertThat(runs.frames.get("frames")).containsExactly(15);
        assertThat(runs.frames.get("eager frames")).containsExactly(13, 17);
        assertThat(runs.frames.get("seconds")).containsExactly(17);
        assertThat(runs.frames.get("phase")).containsExactly(16);
    }

    @Test
    void aNewRateKeepsIt() {
        game.setInterval(Systems.class, "seconds", 0.5);
        play(9);
        assertThat(runs.frames.get("seconds")).containsExactly(5, 7, 9);
    }
}
