package dev.tactus.behaviour.events;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.Every;
import dev.tactus.Pausable;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.behaviour.Frames;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Draw;
import dev.tactus.runtime.Dispatcher;
import org.junit.jupiter.api.Test;

/** {@code @Every(seconds)} on a handler. */
final class CoolDownTest {
    record Shot() {}

    record Spell() {}

    record Order() {}

    @Schedule(
            value = Game.class,
            saveable = true,
            unsaved = {Log.class, Shot.class, Spell.class, Order.class})
    record Game(Log log) {
        @RunOn(Shot.class)
        @Every(seconds = 1)
        void shoot(Dispatcher game) {
            log.add(game.time().elapsed());
        }

        @RunOn(Spell.class)
        @Pausable
        @Every(seconds = 1, immediately = true)
        void cast(Dispatcher game) {
            log.add(game.time().elapsed());
        }

        @RunOn(Order.class)
        @Phase(Draw.class)
        @Every(seconds = 1)
        void obey(Dispatcher game) {
            log.add(game.time().elapsed());
        }
    }

    private final Log log = new Log();
    private final CoolDownTest_GameDispatcher game = new CoolDownTest_GameDispatcher(new Game(log));

    private void afterEachFrame(int frames, double dt, Runnable press) {
        for (int i = 0; i < frames; i++) {
            game.frame(dt);
            press.run();
        }
    }

    @Test
    void itKeepsNoRemainder() {
        afterEachFrame(9, 0.375, () -> game.fire(new Shot()));
        log.expect(1.125, 2.25, 3.375);
    }

    @Test
    void aLongRestEarnsNoSecondRun() {
        game.frame(1.75);
        game.fire(new Shot());
        afterEachFrame(4, 0.25, () -> game.fire(new Shot()));
        log.expect(1.75, 2.75);
    }

    @Test
    void aPostedEventCoolsDownAlike() {
        afterEachFrame(10, 0.375, () -> game.post(new Shot()));
        log.expect(1.125, 2.25, 3.375);
    }

    @Test
    void onTheGameClockAPauseBringsItNoNearer() {
        afterEachFrame(1, 0.25, () -> game.fire(new Spell()));
        game.clock().pause();
        Frames.play(game, 8, 0.25);
        game.clock().resume();
        afterEachFrame(4, 0.25, () -> game.fire(new Spell()));
        log.expect(0.25, 3.25);
    }

    @Test
    void framesThatArePausedAfterTheEventDoNotCount() {
        afterEachFrame(1, 0.25, () -> game.fire(new Spell()));
        for (int i = 0; i < 8; i++) {
            game.beginFrame(0.25);
            game.fire(new Spell());
            game.clock().pause();
            game.run(Draw.class);
            game.beginFrame(0);
            game.clock().resume();
        }
        log.expect(0.25);
    }

    @Test
    void aSaveKeepsWhatIsLeftOfIt() {
        afterEachFrame(2, 0.875, () -> game.fire(new Shot()));
        byte[] saved = game.save();
        afterEachFrame(1, 5, () -> game.fire(new Shot()));
        game.restore(saved);
        afterEachFrame(4, 0.25, () -> game.fire(new Shot()));
        log.expect(1.75, 6.75, 2.75);
    }

    @Test
    void aDtThatFireGaveKeepsTheBeat() {
        afterEachFrame(8, 1, () -> game.fire(new Shot(), 0.375));
        log.expect(3.0, 6.0, 8.0);
    }

    @Test
    void aQueuedHandlerKeepsTheBeat() {
        for (int i = 0; i < 8; i++) {
            game.fire(new Order());
            game.frame(0.375);
        }
        assertThat(log.take().stream().distinct().toList())
                .containsExactly(1.125, 2.25, 3.0)
                .inOrder();
    }
}
