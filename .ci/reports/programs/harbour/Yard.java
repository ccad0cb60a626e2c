package harbour;

import com.badlogic.ashley.core.EntitySystem;
import dev.tactus.ErrorPolicy;
import dev.tactus.Schedule;
import dev.tactus.ashley.ScheduledEngine;

/** A hosted game, one of whose systems is not listed. */
@Schedule(value = Yard.Crane.class, instrument = true, onError = ErrorPolicy.DISABLE)
record Yard(ScheduledEngine engine) {
    static boolean isStormy;

    static final class Crane extends EntitySystem {
        @Override
        public void update(float dt) {
            requireCalm();
        }
    }

    static final class Gull extends EntitySystem {
        byte[] scraps;

        @Override
        public void update(float dt) {
            requireCalm();
            scraps = new byte[2_000];
        }
    }

    private static void requireCalm() {
        if (isStormy) {
            throw new IllegalStateException("storm");
        }
    }

    static Yard create() {
        ScheduledEngine engine = new ScheduledEngine();
        engine.addSystem(new Crane());
        engine.addSystem(new Gull());
        return new Yard(engine);
    }
}
