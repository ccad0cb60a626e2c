package dev.tactus.behaviour.hosts;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.After;
import dev.tactus.ErrorPolicy;
import dev.tactus.Every;
import dev.tactus.FixedStep;
import dev.tactus.Phase;
import dev.tactus.Rate;
import dev.tactus.RunIf;
import dev.tactus.Schedule;
import dev.tactus.Toggle;
import dev.tactus.behaviour.Log;
import dev.tactus.behaviour.hosts.Stage.Actor;
import dev.tactus.phases.Physics;
import dev.tactus.runtime.Listener;
import dev.tactus.runtime.Node;
import dev.tactus.runtime.SteppingHost;
import org.junit.jupiter.api.Test;

/** Systems with a fixed step of their own, beneath a timer of the schedule. */
final class OwnStepTest {
    static class Blender extends Actor {
        float step = 0.25f;
    }

    static final class Engine extends Stage implements SteppingHost<Actor> {
        @Override
        public float blendedStepOf(Actor system) {
            return system instanceof Blender blender ? blender.step : 0;
        }

        @Override
        public void runStep(Actor system) {
            log.add("step");
        }

        @Override
        public void blend(Actor system, float alpha) {
            log.add("alpha " + alpha);
            system.script.run();
        }
    }

    @Phase(Physics.class)
    @Toggle
    static final class Push extends Blender {}

    @FixedStep(hz = 4)
    static final class Slide extends Blender {}

    @Every(seconds = 0.25)
    static final class Blink extends Blender {}

    @Phase(Physics.class)
    @FixedStep(hz = 4)
    static final class Nested extends Blender {}

    @Phase(Physics.class)
    @RunIf(value = Game.class, method = "isWindy")
    static final class Sway extends Blender {}

    @Schedule(
            value = {Push.class, Slide.class, Blink.class, Nested.class, Sway.class},
            rates = @Rate(of = Physics.class, hz = 4),
            onError = ErrorPolicy.DISABLE)
    record Game(Engine engine, Log log) {
        static boolean isWindy() {
            return true;
        }

        @Phase(Physics.class)
        @After(Push.class)
        static void collide(Log log) {
            log.add("collide");
        }
    }

    private final Engine engine = new Engine();
    private final Log log = engine.log;
    private final OwnStepTest_GameDispatcher game = new OwnStepTest_GameDispatcher(new Game(engine, log));

    @Test
    void itStepsWithItsPhaseAndBlendsOnceAFrame() {
        game.clock().setMaxDelta(1);
        engine.add(new Push());
        game.frame(0.125);
        log.expect("alpha 0.5");
        game.frame(0.4375);
        log.expect("step", "collide", "step", "collide", "alpha 0.25");
    }

    @Test
    void soItDoesUnderAFixedStepOfItsOwnClass() {
        engine.add(new Slide());
        game.setEnabled(Game.class, "collide", false);
        game.frame(0.375);
        log.expect("step", "alpha 0.5");
    }

    @Schedule(value = Slide.class, instrument = true)
    record Heard(Engine engine) {}

    @Test
    void listenersHearTheBlendApartFromTheSteps() {
        var heard = new OwnStepTest_HeardDispatcher(new Heard(engine));
        heard.addListener(new Listener() {
            @Override
            public boolean hearsDynamicNodes() {
                return true;
            }

            @Override
            public void after(Node node) {
                if (!node.isPhase()) {
                    log.add("end of " + node.kind());
                }
            }
        });
        engine.add(new Slide());
        heard.frame(0.25);
        log.expect("step", "end of SYSTEM", "alpha 0.0", "end of BLEND");
    }

    @Test
    void itDoesNotBlendWhileItIsOffOrPaused() {
        engine.add(new Push());
        game.setEnabled(Push.class, false);
        game.frame(0.125);
        game.setEnabled(Push.class, true);
        game.clock().pause();
        game.frame(0.125);
        log.expect();
    }

    @Test
    void theErrorPolicyHoldsForItsBlend() {
        engine.add(new Push().once(() -> {
            throw new IllegalStateException();
        }));
        game.setErrorHandler((system, subject, e) -> log.add("failed"));
        game.frame(0.125);
        game.frame(0.125);
        log.expect("alpha 0.5", "failed", "collide");
    }

    @Test
    void oneThatDoesNotBlendIsCalledAsEverBeneathAnyTimer() {
        Blink blink = new Blink();
        blink.step = 0;
        engine.add(blink);
        game.frame(0.25);
        log.expect("collide", "Blink");
    }

    private String refusalOf(Actor system) {
        engine.actors.clear();
        engine.add(system);
        return assertThrows(IllegalStateException.class, () -> game.frame(0)).getMessage();
    }

    @Test
    void theFirstFrameRefusesAnotherRateEvenInAPause() {
        Push push = new Push();
        push.step = 0.5f;
        game.clock().pause();
        assertThat(refusalOf(push))
                .endsWith("Push cannot get its alpha once a frame in a fixed step of 4.0 Hz, since its own has 2.0 Hz."
                        + " Give both the same rate, or put it into a phase without a timer, such as Update, where it"
                        + " steps itself.");
        game.setInterval(Physics.class, 0.5);
        game.clock().resume();
        game.frame(0.125);
        log.expect("alpha 0.25");
    }

    @Test
    void theFirstFrameRefusesAPlaceWithoutOneAlpha() {
        assertThat(refusalOf(new Blink())).contains("Give it just one fixed step");
        assertThat(refusalOf(new Nested())).contains("Give it just one fixed step");
        assertThat(refusalOf(new Sway())).contains("with its conditions outside that");
    }
}
