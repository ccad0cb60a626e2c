package dev.tactus.examples.inspector;

import dev.tactus.OnEnter;
import dev.tactus.States;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Tasks;

/** Day and night, which take turns. */
@States({Sky.Day.class, Sky.Night.class})
interface Sky {
    interface Day extends Sky {}

    interface Night extends Sky {}

    @OnEnter(Day.class)
    static void dawn(Tasks tasks, Dispatcher game) {
        tasks.whileIn(Day.class).onGameClock().delay(20, () -> game.setState(Night.class));
    }

    @OnEnter(Night.class)
    static void dusk(Tasks tasks, Dispatcher game) {
        tasks.whileIn(Night.class).onGameClock().delay(10, () -> game.setState(Day.class));
    }
}
