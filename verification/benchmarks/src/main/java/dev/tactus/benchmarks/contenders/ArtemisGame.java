package dev.tactus.benchmarks.contenders;

import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import java.util.ArrayList;
import java.util.List;

/** Systems in an artemis-odb world. */
abstract class ArtemisGame implements Updatable {
    private final WorldConfiguration configuration = new WorldConfiguration();
    private final List<BaseSystem> off = new ArrayList<>();

    @SuppressWarnings("NullAway.Init") // Each subclass's constructor ends with start.
    private World world;

    final void add(BaseSystem system, boolean on) {
        configuration.setSystem(system);
        if (!on) {
            off.add(system);
        }
    }

    final void start() {
        world = new World(configuration);
        for (BaseSystem system : off) {
            system.setEnabled(false);
        }
    }

    @Override
    public final void update(float dt) {
        world.setDelta(dt);
        world.process();
    }
}
