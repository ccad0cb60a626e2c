package dev.tactus.processor.cases.toy;

import dev.tactus.EntryMethod;
import dev.tactus.runtime.SystemHost;
import java.util.ArrayList;
import java.util.List;

/** The least that an engine must do to be a host. */
@EntryMethod("tick")
public class Toy implements SystemHost<Ticker> {
    public final List<Ticker> systems = new ArrayList<>();

    @SuppressWarnings("this-escape")
    public Toy(Ticker... first) {
        for (Ticker system : first) {
            add(systems.size(), system);
        }
    }

    public final void add(int index, Ticker system) {
        system.toy = this;
        systems.add(index, system);
    }

    @Override
    public List<Ticker> hostedSystems() {
        return systems;
    }

    @Override
    public boolean mayRun(Ticker system) {
        return system.on;
    }

    @Override
    public void runSystem(Ticker system, float dt) {
        system.tick(dt);
    }

    @Override
    public void runAsSystem(float dt, Runnable call) {
        call.run();
    }
}
