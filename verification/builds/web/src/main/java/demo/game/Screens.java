package demo.game;

import dev.tactus.InState;
import dev.tactus.OnEnter;
import dev.tactus.OnExit;
import dev.tactus.States;
import dev.tactus.runtime.StateChange;
import dev.tactus.runtime.Tasks;
import java.util.List;

/** A machine, and one inside its first state. */
final class Screens {
    @States({Playing.class, Over.class})
    interface Screen {}

    interface Playing extends Screen {}

    interface Over extends Screen {}

    @States({Walking.class, Flying.class})
    @InState(Playing.class)
    interface Gait {}

    interface Walking extends Gait {}

    interface Flying extends Gait {}

    private Screens() {}

    @OnEnter(Flying.class)
    static void takeOff(StateChange change, Tasks tasks, List<String> log) {
        log.add("take off " + (change.from() == Walking.class));
        tasks.whileIn(Flying.class).script(waited -> {
            log.add("flap " + Game.micros(waited));
            return 0.1;
        });
    }

    @OnExit(Flying.class)
    static void land(List<String> log) {
        log.add("land");
    }

    @OnEnter(Over.class)
    static void lose(List<String> log) {
        log.add("over");
    }
}
