package dev.tactus.behaviour.states;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.tactus.InState;
import dev.tactus.OnEnter;
import dev.tactus.OnExit;
import dev.tactus.Schedule;
import dev.tactus.States;
import dev.tactus.runtime.StateChange;
import dev.tactus.runtime.Task;
import dev.tactus.runtime.Tasks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class StateModelTest {
    @States({Day.class, Night.class})
    interface Hour {}

    interface Day extends Hour {}

    interface Night extends Hour {}

    @States({Menu.class, Playing.class, Credits.class})
    interface Screen {}

    interface Menu extends Screen {}

    interface Playing extends Screen {}

    interface Credits extends Screen {}

    @States({Sword.class, Bow.class})
    @InState(Playing.class)
    interface Weapon {}

    interface Sword extends Weapon {}

    interface Bow extends Weapon {}

    @States({Running.class, Paused.class})
    @InState(Playing.class)
    interface Pace {}

    interface Running extends Pace {}

    interface Paused extends Pace {}

    @States({Inventory.class, Options.class})
    @InState(Paused.class)
    interface Page {}

    interface Inventory extends Page {}

    interface Options extends Page {}

    @Schedule({Hour.class, Screen.class, Weapon.class, Pace.class, Page.class})
    record Game(Trial trial) {
        @OnEnter(Day.class)
        void enterDay(StateChange change) {
            trial.enter(Day.class, change);
        }

        @OnExit(Day.class)
        void exitDay(StateChange change) {
            trial.exit(Day.class, change);
        }

        @OnEnter(Night.class)
        void enterNight(StateChange change) {
            trial.enter(Night.class, change);
        }

        @OnExit(Night.class)
        void exitNight(StateChange change) {
            trial.exit(Night.class, change);
        }

        @OnEnter(Menu.class)
        void enterMenu(StateChange change) {
            trial.enter(Menu.class, change);
        }

        @OnExit(Menu.class)
        void exitMenu(StateChange change) {
            trial.exit(Menu.class, change);
        }

        @OnEnter(Playing.class)
        void enterPlaying(StateChange change) {
            trial.enter(Playing.class, change);
        }

        @OnExit(Playing.class)
        void exitPlaying(StateChange change) {
            trial.exit(Playing.class, change);
        }

        @OnEnter(Credits.class)
        void enterCredits(StateChange change) {
            trial.enter(Credits.class, change);
        }

        @OnExit(Credits.class)
        void exitCredits(StateChange change) {
            trial.exit(Credits.class, change);
        }

        @OnEnter(Sword.class)
        void enterSword(StateChange change) {
            trial.enter(Sword.class, change);
        }

        @OnExit(Sword.class)
        void exitSword(StateChange change) {
            trial.exit(Sword.class, change);
        }

        @OnEnter(Bow.class)
        void enterBow(StateChange change) {
            trial.enter(Bow.class, change);
        }

        @OnExit(Bow.class)
        void exitBow(StateChange change) {
            trial.exit(Bow.class, change);
        }

        @OnEnter(Running.class)
        void enterRunning(StateChange change) {
            trial.enter(Running.class, change);
        }

        @OnExit(Running.class)
        void exitRunning(StateChange change) {
            trial.exit(Running.class, change);
        }

        @OnEnter(Paused.class)
        void enterPaused(StateChange change) {
            trial.enter(Paused.class, change);
        }

        @OnExit(Paused.class)
        void exitPaused(StateChange change) {
            trial.exit(Paused.class, change);
        }

        @OnEnter(Inventory.class)
        void enterInventory(StateChange change) {
            trial.enter(Inventory.class, change);
        }

        @OnExit(Inventory.class)
        void exitInventory(StateChange change) {
            trial.exit(Inventory.class, change);
        }

        @OnEnter(Options.class)
        void enterOptions(StateChange change) {
            trial.enter(Options.class, change);
        }

        @OnExit(Options.class)
        void exitOptions(StateChange change) {
            trial.exit(Options.class, change);
        }

        @InState({Bow.class, Options.class})
        void gated(Tasks tasks) {
            trial.gatedRan = true;
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void nestedMachinesAgreeWithANaiveModel(int seed) {
        Random random = new Random(seed);
        for (int trial = 0; trial < 25; trial++) {
            new Trial(random).run();
        }
    }

    static final class Trial {
        private final NaiveStates model = new NaiveStates(
                new NaiveStates.Machine(null, Day.class, Night.class),
                new NaiveStates.Machine(null, Menu.class, Playing.class, Credits.class),
                new NaiveStates.Machine(Playing.class, Sword.class, Bow.class),
                new NaiveStates.Machine(Playing.class, Running.class, Paused.class),
                new NaiveStates.Machine(Paused.class, Inventory.class, Options.class));
        private final List<Class<?>> states = model.states();
        private final StateModelTest_GameDispatcher game = new StateModelTest_GameDispatcher(new Game(this));
        private final List<NaiveStates.Step> steps = new ArrayList<>();
        private final Map<Class<?>, Task> scoped = new HashMap<>();
        private final List<String> story = new ArrayList<>();
        private final Random random;
        private boolean gatedRan;

        Trial(Random random) {
            this.random = random;
        }

        void run() {
            for (int frame = 1; frame <= 60; frame++) {
                List<NaiveStates.Step> expected = model.change();
                steps.clear();
                gatedRan = false;
                story.add("frame");
                game.frame(0.02);

                var after = assertWithMessage("after %s", story.subList(Math.max(0, story.size() - 12), story.size()));
                after.that(steps).isEqualTo(expected);
                after.that(gatedRan).isEqualTo(model.isIn(Bow.class) || model.isIn(Options.class));
                for (int requests = random.nextInt(4); requests > 0; requests--) {
                    ask();
                }
                for (Class<?> state : states) {
                    after.that(game.inState(state)).isEqualTo(model.isIn(state));
                    after.that(scoped.containsKey(state) && scoped.get(state).isActive())
                            .isEqualTo(model.isIn(state));
                }
            }
        }

        private void ask() {
            Class<?> state = states.get(random.nextInt(states.size()));
            boolean restart = random.nextInt(4) == 0;
            story.add((restart ? "restart " : "set ") + state.getSimpleName());
            model.ask(state, restart);
            if (restart) {
                game.restartState(state);
            } else {
                game.setState(state);
            }
        }

        void enter(Class<?> state, StateChange change) {
            assertThat(change.to()).isEqualTo(state);
            scoped.put(state, game.tasks().whileIn(state).delay(1000, () -> {}));
            step(true, change);
        }

        void exit(Class<?> state, StateChange change) {
            assertThat(change.from()).isEqualTo(state);
            assertThat(scoped.get(state).isActive()).isFalse();
            step(false, change);
        }

        /** A request from the middle of a change waits for the next frame. One from start-up would not. */
        private void step(boolean enters, StateChange change) {
            steps.add(new NaiveStates.Step(enters, change.from(), change.to()));
            if (game.time().frame() > 0 && random.nextInt(10) == 0) {
                ask();
            }
        }
    }
}
