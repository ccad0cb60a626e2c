package harbour;

import com.badlogic.ashley.core.EntitySystem;
import dev.tactus.Schedule;
import dev.tactus.ashley.ScheduledEngine;

/** A hosted game, one of whose systems is not listed. */
@Schedule(value = Yard.Crane.class, instrument = true)
record Yard(ScheduledEngine engine) {
    static final class Crane extends EntitySystem {}

    static final class Gull extends EntitySystem {
        byte[] scraps;

        @Override
        public void update(float dt) {
            scraps = new byte[2_000];
        }
    }

    static Yard create() {
        ScheduledEngine engine = new ScheduledEngine();
        engine.addSystem(new Crane());
        engine.addSystem(new Gull());
        return new Yard(engine);
    }
}
