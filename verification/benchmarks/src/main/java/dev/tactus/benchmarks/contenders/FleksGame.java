package dev.tactus.benchmarks.contenders;

import com.github.quillraven.fleks.IntervalSystem;
import com.github.quillraven.fleks.SystemConfiguration;
import com.github.quillraven.fleks.World;
import com.github.quillraven.fleks.WorldConfiguration;
import java.util.ArrayList;
import java.util.List;
import kotlin.Unit;
import kotlin.jvm.functions.Function1;

/** Systems in a Fleks world, built by the steps of its {@code configureWorld}. */
abstract class FleksGame implements Updatable, Function1<SystemConfiguration, Unit> {
    private static final int DEFAULT_ENTITY_CAPACITY = 512;

    final World world = new World(DEFAULT_ENTITY_CAPACITY);
    private final List<IntervalSystem> added = new ArrayList<>();

    final void add(IntervalSystem system, boolean on) {
        system.setEnabled(on);
        added.add(system);
    }

    final void start() {
        WorldConfiguration configuration = new WorldConfiguration(world);
        // Not a lambda, whose linking would count against Fleks in a cold JVM.
        configuration.systems(this);
        configuration.configure();
    }

    @Override
    public final Unit invoke(SystemConfiguration systems) {
        for (IntervalSystem system : added) {
            systems.add(system);
        }
        return Unit.INSTANCE;
    }

    @Override
    public final void update(float dt) {
        world.update(dt);
    }
}
