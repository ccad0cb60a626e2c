package dev.tactus.examples.ashley;

import com.badlogic.ashley.core.Engine;
import com.badlogic.gdx.math.RandomXS128;
import dev.tactus.Every;
import dev.tactus.Schedule;
import dev.tactus.ashley.ScheduledEngine;
import dev.tactus.runtime.save.Saveable;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** The show as a game that can be saved. */
@Schedule(
        value = {SavedShow.Launches.class, Gravity.class, Movement.class, Show.Sparks.class},
        saveable = true,
        unsaved = ScheduledEngine.class)
final class SavedShow {
    /** Takes the place of {@link Launcher}, whose timer and {@code Random} no save could hold. */
    static final class Launches implements Saveable {
        private final RandomXS128 random = new RandomXS128(1);

        @Every(seconds = 0.3)
        void launch(Engine engine) {
            Launcher.launch(engine, random);
        }

        @Override
        public void save(DataOutput out) throws IOException {
            out.writeLong(random.getState(0));
            out.writeLong(random.getState(1));
        }

        @Override
        public void restore(DataInput in) throws IOException {
            random.setState(in.readLong(), in.readLong());
        }
    }

    final ScheduledEngine engine = new ScheduledEngine();
    final Entities entities = new Entities(engine);

    SavedShow() {
        engine.addSystem(new Gravity());
        engine.addSystem(new Movement());
        engine.addSystem(new Bursting());
        engine.addSystem(new Fading());
    }
}
