package dev.tactus.ashley;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.ashley.core.EntitySystem;
import dev.tactus.Schedule;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A simulation and a presentation that share one engine. */
final class RollbackTest {
    private final List<String> log = new ArrayList<>();

    static final class Movement extends EntitySystem {
        transient Runnable action;

        @Override
        public void update(float dt) {
            action.run();
        }
    }

    static final class Drawing extends EntitySystem {
        Runnable action;

        @Override
        public void update(float dt) {
            action.run();
        }
    }

    @Schedule(value = Movement.class, exclude = Drawing.class, saveable = true, unsaved = ScheduledEngine.class)
    record Rules(ScheduledEngine engine) {}

    @Schedule(value = Drawing.class, exclude = Movement.class)
    record Looks(ScheduledEngine engine) {}

    @Test
    void aRollbackOfOneTickMovesTwiceAndDrawsOnce() {
        Movement movement = new Movement();
        movement.action = () -> log.add("move");
        Drawing drawing = new Drawing();
        drawing.action = () -> log.add("draw");
        ScheduledEngine engine = new ScheduledEngine();
        engine.addSystem(drawing);
        engine.addSystem(movement);

        var rules = new RollbackTest_RulesDispatcher(new Rules(engine));
        rules.restore(rules.save());
        rules.frame(1);
        rules.frame(1);
        new RollbackTest_LooksDispatcher(new Looks(engine)).frame(1);
        assertThat(log).containsExactly("move", "move", "draw").inOrder();
    }
}
