package dev.tactus.behaviour.states;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.InState;
import dev.tactus.OnEnter;
import dev.tactus.OnExit;
import dev.tactus.Phase;
import dev.tactus.PhaseType;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.States;
import dev.tactus.behaviour.Cues;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.First;
import dev.tactus.phases.Last;
import dev.tactus.phases.PostUpdate;
import dev.tactus.phases.Update;
import org.junit.jupiter.api.Test;

/** Leaving a state drops the queued events of handlers that are off outside it, though no pass reaches them. */
final class LeavingTest {
    @States({Playing.class, Replay.class, Menu.class})
    interface Screen {}

    interface Playing extends Screen {}

    interface Replay extends Screen {}

    interface Menu extends Screen {}

    @States({Calm.class, Storm.class})
    @InState(Playing.class)
    interface Weather {}

    interface Calm extends Weather {}

    interface Storm extends Weather {}

    @Phase(Update.class)
    @InState(Playing.class)
    interface Rules extends PhaseType {}

    @Schedule(Game.class)
    record Game(Log log, Cues cues) {
        @RunOn(String.class)
        @Phase(First.class)
        @InState(Playing.class)
        void own(String word) {
            log.add("own " + word);
        }

        @RunOn(String.class)
        @Phase(Rules.class)
        void ofItsPhase(String word) {
            log.add("phase " + word);
        }

        @RunOn(String.class)
        @Phase(PostUpdate.class)
        @InState(Calm.class)
        void subState(String word) {
            log.add("calm " + word);
        }

        @RunOn(String.class)
        @Phase(PostUpdate.class)
        @InState({Playing.class, Replay.class})
        void either(String word) {
            log.add("either " + word);
        }

        @RunOn(String.class)
        @Phase(Last.class)
        void always(String word) {
            log.add("always " + word);
        }

        @OnExit(Playing.class)
        void exit() {
            cues.reach("exit");
        }

        @OnEnter(Playing.class)
        void entry() {
            cues.reach("entry");
        }
    }

    private final Log log = new Log();
    private final Cues cues = new Cues();
    private final LeavingTest_GameDispatcher game = new LeavingTest_GameDispatcher(new Game(log, cues));

    /** Goes there and back in frames that run no phase, and then runs a whole frame. */
    private void visit(Class<?> state) {
        game.setState(state);
        game.beginFrame(0.125);
        game.setState(Calm.class);
        game.frame(0.125);
    }

    @Test
    void onlyAHandlerThatStaysOnKeepsItsEvents() {
        game.fire("old");
        visit(Menu.class);
        log.expect("always old");
    }

    @Test
    void aHandlerThatIsOnInTheNextStateKeepsItsEvents() {
        game.fire("old");
        visit(Replay.class);
        log.expect("either old", "always old");
    }

    @Test
    void leavingASubStateLeavesTheHandlersOfItsParent() {
        game.fire("old");
        visit(Storm.class);
        log.expect("own old", "phase old", "either old", "always old");
    }

    @Test
    void askingForTheCurrentStateDropsNothing() {
        game.fire("old");
        visit(Playing.class);
        log.expect("own old", "phase old", "calm old", "either old", "always old");
    }

    @Test
    void whatAnExitFiresIsDroppedAndWhatAnEntryFiresIsKept() {
        game.beginFrame(0.125);
        cues.at("exit", () -> game.fire("exit"));
        cues.at("entry", () -> game.fire("entry"));
        visit(Menu.class);
        assertThat(log.take().stream()
                        .filter(entry -> entry.toString().startsWith("own"))
                        .toList())
                .containsExactly("own entry");
    }

    @Test
    void aPostThatArrivesInTheFrameOfTheChangeIsDropped() {
        game.beginFrame(0.125);
        game.post("old");
        visit(Menu.class);
        log.expect("always old");
    }
}
