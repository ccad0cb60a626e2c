package dev.tactus.benchmarks.contenders;

import java.util.ArrayList;
import java.util.List;

/** An array of systems behind one interface. Those that are off are left out of it, which is its quickest form. */
abstract class InterfaceLoopGame implements Updatable {
    private final List<Updatable> added = new ArrayList<>();
    private Updatable[] systems = {};

    final void add(Updatable system, boolean on) {
        if (on) {
            added.add(system);
        }
    }

    final void start() {
        systems = added.toArray(systems);
    }

    @Override
    public final void update(float dt) {
        for (Updatable system : systems) {
            system.update(dt);
        }
    }
}
