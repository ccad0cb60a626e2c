package dev.tactus.behaviour.time;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.tactus.After;
import dev.tactus.Before;
import dev.tactus.Every;
import dev.tactus.FixedStep;
import dev.tactus.InState;
import dev.tactus.OnEnter;
import dev.tactus.OnExit;
import dev.tactus.Phase;
import dev.tactus.PhaseType;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.States;
import dev.tactus.Toggle;
import dev.tactus.phases.Simulation;
import dev.tactus.phases.Update;
import dev.tactus.phases.UserInput;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.FrameTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Random games whose fixed steps pause the game and change its state play alike at any frame rate. */
final class AnyFrameRateTest {
    private static final int GAMES = Integer.getInteger("rates.games", 100);
    private static final int ENTRIES = 1000;
    private static final int NEVER_REACHED = 1_000_000;

    @States({Playing.class, Shop.class, Over.class})
    interface Screen {}

    interface Playing extends Screen {}

    interface Shop extends Screen {}

    interface Over extends Screen {}

    @States({Calm.class, Storm.class})
    @InState(Playing.class)
    interface Weather {}

    interface Calm extends Weather {}

    interface Storm extends Weather {}

    @States({Day.class, Night.class})
    interface Light {}

    interface Day extends Light {}

    interface Night extends Light {}

    private static final List<Class<?>> STATES =
            List.of(Playing.class, Shop.class, Over.class, Calm.class, Storm.class, Day.class, Night.class);

    @Phase(Update.class)
    @FixedStep(hz = 60, maxSteps = NEVER_REACHED)
    interface Tick extends PhaseType {}

    @Phase(Tick.class)
    @Toggle
    @FixedStep(hz = 120, maxSteps = NEVER_REACHED)
    interface SubStep extends PhaseType {}

    @Schedule({Screen.class, Weather.class, Light.class, Game.class})
    static final class Game {
        private final List<String> log = new ArrayList<>();
        private final Random steps;
        private final Random player;
        private final int calmness;
        private final boolean restartsPlaying;
        private boolean pauseSeen;

        Game(long seed) {
            steps = new Random(seed);
            player = new Random(~seed);
            calmness = 8 + steps.nextInt(100);
            restartsPlaying = steps.nextBoolean();
        }

        /** The length of a pause is in frames, so it differs from rate to rate. */
        @Phase(UserInput.class)
        void keys(Dispatcher game) {
            if (game.clock().isPaused() && !pauseSeen) {
                log.add("pause");
            }
            if (game.clock().isPaused() && player.nextBoolean()) {
                game.clock().resume();
            }
            pauseSeen = game.clock().isPaused();
        }

        @Phase(Tick.class)
        @Before(SubStep.class)
        void think(Dispatcher game, FrameTime time, Events<Integer> events) {
            play("think", game, time);
            if (steps.nextInt(8) == 0) {
                events.fire(log.size());
            }
        }

        @Phase(SubStep.class)
        @InState(Playing.class)
        void move(Dispatcher game, FrameTime time) {
            play("move", game, time);
        }

        @Phase(SubStep.class)
        @InState(Day.class)
        @FixedStep(hz = 200, maxSteps = NEVER_REACHED)
        void collide(Dispatcher game, FrameTime time) {
            play("collide", game, time);
        }

        @Phase(Tick.class)
        @After(SubStep.class)
        @Every(frames = 3)
        @InState({Storm.class, Shop.class})
        void spawn(Dispatcher game, FrameTime time) {
            play("spawn", game, time);
        }

        @Phase(Tick.class)
        @After(SubStep.class)
        @RunOn(Integer.class)
        @InState(Night.class)
        void hit(Integer id, Dispatcher game, FrameTime time) {
            play("hit " + id, game, time);
        }

        @OnEnter(Playing.class)
        void enter() {
            log.add("enter");
        }

        @OnExit(Storm.class)
        void exit() {
            log.add("exit");
        }

        private void play(String system, Dispatcher game, FrameTime time) {
            log.add(system + " at " + time.elapsed() + " in "
                    + STATES.stream()
                            .filter(game::inState)
                            .map(Class::getSimpleName)
                            .toList());
            switch (steps.nextInt(calmness)) {
                case 0, 1 -> ask(game, STATES.get(steps.nextInt(STATES.size())));
                case 2 -> restart(game, STATES.get(steps.nextInt(STATES.size())));
                case 3 -> game.clock().pause();
                case 4 -> game.clock().setScale(0.5 + steps.nextDouble());
                case 5 -> game.setEnabled(SubStep.class, steps.nextInt(4) > 0);
                default -> {}
            }
        }

        /**
         * A request for the current sub-state ends no pass, yet a restart of its parent in the same frame honours it. The frame rate decides whether the two share a frame, so no game does both.
         */
        private void ask(Dispatcher game, Class<?> state) {
            if (!(restartsPlaying && Weather.class.isAssignableFrom(state) && game.inState(state))) {
                game.setState(state);
            }
        }

        private void restart(Dispatcher game, Class<?> state) {
            if (restartsPlaying || !state.equals(Playing.class)) {
                game.restartState(state);
            }
        }
    }

    private static List<String> play(long seed, int framesASecond) {
        var root = new Game(seed);
        Random rates = new Random(seed * 31);
        try (var game = new AnyFrameRateTest_GameDispatcher(root)) {
            int hz = 25 + rates.nextInt(276);
            game.setInterval(Tick.class, 1.0 / hz);
            game.setInterval(SubStep.class, 1 / (hz * (0.5 + 3 * rates.nextDouble())));
            boolean inParts = rates.nextBoolean();
            for (int frame = 0; frame < 100 * ENTRIES && root.log.size() < ENTRIES; frame++) {
                if (inParts) {
                    game.beginFrame(1.0 / framesASecond);
                    game.run(UserInput.class);
                    game.run(Simulation.class);
                } else {
                    game.frame(1.0 / framesASecond);
                }
                assertThat(game.time().alpha(Tick.class)).isAtMost(1f);
            }
            List.of(Tick.class, SubStep.class, Game.class)
                    .forEach(step -> assertThat(game.droppedSteps(step)).isEqualTo(0));
        }
        return root.log.subList(0, ENTRIES);
    }

    @Test
    void eachGameLogsTheSameStepsInTheSameStates() {
        Set<String> played = new HashSet<>();
        for (long seed = 0; seed < GAMES; seed++) {
            List<String> expected = play(seed, 240);
            for (int rate : new int[] {20, 60, 144}) {
                List<String> actual = play(seed, rate);
                for (int i = 0; i < ENTRIES; i++) {
                    if (!actual.get(i).equals(expected.get(i))) {
                        int from = Math.max(0, i - 5);
                        assertWithMessage("seed %s at %s frames a second", seed, rate)
                                .that(actual.subList(from, i + 1))
                                .isEqualTo(expected.subList(from, i + 1));
                    }
                }
            }
            expected.forEach(entry -> played.add(entry.split(" ", 2)[0]));
        }
        assertThat(played).containsExactly("pause", "think", "move", "collide", "spawn", "hit", "enter", "exit");
    }
}
