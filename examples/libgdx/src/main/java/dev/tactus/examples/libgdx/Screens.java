package dev.tactus.examples.libgdx;

import com.badlogic.gdx.Input.Keys;
import dev.tactus.InState;
import dev.tactus.OnEnter;
import dev.tactus.OnExit;
import dev.tactus.Phase;
import dev.tactus.phases.UserInput;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Events;

/** Moves between the screens. */
@Phase(UserInput.class)
final class Screens {
    private Screens() {}

    @InState({Screen.Menu.class, Screen.GameOver.class})
    static void start(Keyboard keyboard, Events<NewMatch> matches) {
        if (keyboard.wasPressed(Keys.SPACE)) {
            matches.fire(new NewMatch());
        }
    }

    @InState({Screen.Running.class, Screen.Paused.class})
    static void togglePause(Keyboard keyboard, Dispatcher game) {
        if (keyboard.wasPressed(Keys.P)) {
            game.setState(game.inState(Screen.Paused.class) ? Screen.Running.class : Screen.Paused.class);
        }
    }

    @OnEnter(Screen.Paused.class)
    static void freeze(Dispatcher game) {
        game.clock().pause();
    }

    @OnExit(Screen.Paused.class)
    static void thaw(Dispatcher game) {
        game.clock().resume();
    }
}
