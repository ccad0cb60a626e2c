package demo.hosts;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.ashley.core.Family;
import dev.tactus.Schedule;
import dev.tactus.ashley.ParallelIteratingSystem;
import dev.tactus.ashley.ScheduledEngine;

/** Three fuses burn in a listed parallel system, and an unlisted one counts what is left. */
@Schedule(OnAshley.Burning.class)
public final class OnAshley {
    final ScheduledEngine engine = new ScheduledEngine();

    public static final class Fuse implements Component {
        float length;
    }

    static final class Burning extends ParallelIteratingSystem {
        Burning() {
            super(Family.all(Fuse.class).get());
        }

        @Override
        protected void processEntity(Entity entity, float dt) {
            Fuse fuse = entity.getComponent(Fuse.class);
            fuse.length -= dt;
            if (fuse.length <= 0) {
                defer(() -> getEngine().removeEntity(entity));
            }
        }
    }

    static String play() {
        StringBuilder log = new StringBuilder("Ashley:");
        OnAshley root = new OnAshley();
        root.engine.addSystem(new Burning());
        root.engine.addSystem(new EntitySystem(1) {
            @Override
            public void update(float dt) {
                int left = 0;
                for (Entity unused : getEngine().getEntities()) {
                    left++;
                }
                log.append(' ').append(left);
            }
        });
        for (int length = 1; length <= 3; length++) {
            Fuse fuse = root.engine.createComponent(Fuse.class);
            fuse.length = length;
            root.engine.addEntity(root.engine.createEntity().add(fuse));
        }
        try (OnAshleyDispatcher game = new OnAshleyDispatcher(root)) {
            for (int frame = 0; frame < 4; frame++) {
                game.frame(0.75);
            }
        }
        Burning burning = root.engine.getSystem(Burning.class);
        log.append(", switched on: ").append(root.engine.isSwitchedOn(burning));
        burning.setProcessing(false);
        return log.append(' ').append(root.engine.isSwitchedOn(burning)).toString();
    }
}
