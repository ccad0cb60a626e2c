package dev.tactus.profiler;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.FixedStep;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.PhaseType;
import dev.tactus.Schedule;
import dev.tactus.Synchronize;
import dev.tactus.phases.Draw;
import dev.tactus.phases.PostSimulation;
import dev.tactus.phases.Startup;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Workers;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class StepperTest {
    @Schedule(
            value = {Physics.class},
            open = Update.class,
            instrument = true)
    static final class Game {
        final List<String> log = new ArrayList<>();
        final Workers workers = Workers.serial();

        @Phase(Update.class)
        void a() {
            log.add("a");
        }

        @Phase(Update.class)
        void b() {
            log.add("b");
        }

        @Phase(Update.class)
        @Parallel
        static void compute(List<String> log) {
            log.add("compute");
        }

        @Phase(Update.class)
        @Synchronize
        void commit() {
            log.add("commit");
        }

        @Phase(Physics.class)
        void push() {
            log.add("push");
        }

        @Phase(Physics.class)
        void collide() {
            log.add("collide");
        }

        @Phase(Draw.class)
        void draw() {
            log.add("draw");
        }
    }

    @Phase(PostSimulation.class)
    @FixedStep(hz = 10)
    interface Physics extends PhaseType {}

    private final Game root = new Game();
    private final StepperTest_GameDispatcher game = new StepperTest_GameDispatcher(root);
    private final Stepper stepper = Stepper.attach(game);

    private String frame(double dt) {
        root.log.clear();
        game.frame(dt);
        return String.join(" ", root.log);
    }

    private String frame() {
        return frame(0.1);
    }

    private String step() {
        stepper.step();
        return frame();
    }

    @Test
    void itStopsBeforeASystemWhileDrawGoesOnAndResumesThere() {
        stepper.keepRunning(Draw.class);
        stepper.stopBefore("Game.b");
        assertThat(frame()).isEqualTo("draw push collide a");
        assertThat(stepper.next().name()).endsWith("Game.b");
        assertThat(frame()).isEqualTo("draw");

        stepper.resume();
        assertThat(frame()).isEqualTo("draw b compute commit");
        assertThat(stepper.isStopped()).isFalse();
        assertThat(frame()).isEqualTo("draw push collide a");

        stepper.clearStops();
        stepper.resume();
        frame();
        assertThat(frame()).isEqualTo("draw push collide a b compute commit");
    }

    @Test
    void stepsRunEachSystemOnceRoundAndRound() {
        stepper.stop();
        assertThat(frame()).isEmpty();
        List<String> ran = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            ran.add(step());
        }
        assertThat(ran)
                .containsExactly("draw", "push", "collide", "a", "b", "compute", "commit", "draw", "push")
                .inOrder();
    }

    @Test
    void stepFrameRunsTheRestOfTheFrameAndThenWholeOnes() {
        stepper.stopBefore("Game.b");
        frame();
        stepper.stepFrame();
        assertThat(frame()).isEqualTo("b compute commit");
        assertThat(frame()).isEmpty();
        for (int i = 0; i < 2; i++) {
            stepper.stepFrame();
            assertThat(frame()).isEqualTo("draw push collide a b compute commit");
        }
        assertThat(frame()).isEmpty();
        assertThat(stepper.isStopped()).isTrue();
    }

    @Test
    void stepFrameStopsARunningGameAfterOneFrame() {
        stepper.stepFrame();
        assertThat(frame()).isEqualTo("draw push collide a b compute commit");
        assertThat(frame()).isEmpty();
    }

    @Test
    void callbacksAreStepsThatRunOnce() {
        game.bind(Update.class, "early", -1, dt -> root.log.add("early"));
        game.connect(Update.class, dt -> root.log.add("late"));
        game.connect(Update.class, dt -> root.log.add("late"));
        stepper.stopBefore("collide");
        frame();
        List<String> ran = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            ran.add(step());
        }
        assertThat(ran)
                .containsExactly("collide", "early", "a", "b", "compute", "commit", "late late", "draw")
                .inOrder();
    }

    @Test
    void aStepInsideAFixedStepWaitsUntilThatIsDue() {
        stepper.stopBefore("collide");
        frame();
        stepper.step();
        assertThat(frame(0.06)).isEmpty();
        assertThat(frame(0.06)).isEqualTo("collide");
        assertThat(stepper.next().name()).endsWith("Game.a");
    }

    @Test
    void stepsGetPastAPhaseThatHasSeveralStepsInEachFrame() {
        stepper.stopBefore("push");
        frame(0.2);
        List<String> ran = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            stepper.step();
            ran.add(frame(0.2));
        }
        assertThat(ran).containsExactly("push", "collide", "a", "b").inOrder();
    }

    @Test
    void resumingInsideSuchAPhaseFinishesTheStepAndThenTheFrame() {
        stepper.stopBefore("collide");
        assertThat(frame(0.2)).isEqualTo("draw push");
        stepper.resume();
        assertThat(frame(0.2)).isEqualTo("collide a b compute commit");
        assertThat(frame(0.2)).isEqualTo("draw push");
    }

    @Test
    void aWholeFrameKeepsAllItsFixedSteps() {
        stepper.stopBefore("push");
        frame(0.2);
        stepper.stepFrame();
        assertThat(frame(0.2)).isEqualTo("push collide push collide a b compute commit");
    }

    @Test
    void soDoesAFrameThatIsResumedWithNoStopAhead() {
        stepper.stopBefore("push");
        frame(0.2);
        stepper.clearStops();
        stepper.resume();
        assertThat(frame(0.2)).isEqualTo("push collide push collide a b compute commit");
    }

    @Test
    void stepsFollowTheOrderInWhichTheHostRunsTheParts() {
        stepper.stop();
        for (int i = 0; i < 7; i++) {
            game.beginFrame(0.1);
            game.run(Update.class);
            game.run(Draw.class);
            stepper.step();
        }
        assertThat(String.join(" ", root.log)).isEqualTo("a b compute commit draw a");
    }

    @Test
    void noBurstFollowsALongStop() {
        stepper.stop();
        for (int i = 0; i < 50; i++) {
            frame();
        }
        stepper.close();
        assertThat(frame()).isEqualTo("draw push collide a b compute commit");
    }

    @Test
    void aWrongNameGetsTheFix() {
        assertThat(assertThrows(IllegalArgumentException.class, () -> stepper.stopBefore("c")))
                .hasMessageThat()
                .contains("Name one of [StepperTest.Game.draw, ");
        assertThat(assertThrows(IllegalArgumentException.class, () -> stepper.keepRunning(Startup.class)))
                .hasMessageThat()
                .contains("no phase named dev.tactus.phases.Startup");
        stepper.keepRunning(Draw.class);
        assertThat(assertThrows(IllegalArgumentException.class, () -> stepper.stopBefore("draw")))
                .hasMessageThat()
                .contains("keeps running");
    }
}
