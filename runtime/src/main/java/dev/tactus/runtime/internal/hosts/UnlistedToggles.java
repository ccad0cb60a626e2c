package dev.tactus.runtime.internal.hosts;

import dev.tactus.runtime.SystemHost;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The toggles that {@code DISABLE} gives a host's unlisted systems. A class stands for all of its instances. */
@SuppressWarnings("ReferenceEquality") // A system is that very object.
public final class UnlistedToggles {
    private final Host host;
    private final EngineSystems known;

    public UnlistedToggles(Host host) {
        this.host = host;
        known = host.known;
    }

    /** Switches the systems of a class, and returns whether there are any. */
    public boolean set(Class<?> type, boolean on) {
        if (!systems().isEmpty()) {
            host.unlisted.follow(EngineSystems.ABSENT);
        }
        boolean any = exist(type);
        for (int i = 0; any && i < known.entries.size(); i++) {
            if (hasToggle(type, known.entries.get(i).system, i)) {
                known.entries.get(i).switchedOff = !on;
                known.entries.get(i).failed = false;
            }
        }
        return any;
    }

    /** Like {@link #areOn}, it leaves the entries as they are, since any thread may ask. */
    public boolean exist(Class<?> type) {
        List<?> systems = systems();
        for (int i = 0; i < systems.size(); i++) {
            if (hasToggle(type, systems.get(i), i)) {
                return true;
            }
        }
        return false;
    }

    public boolean areOn(Class<?> type) {
        for (int i = 0; i < known.entries.size(); i++) {
            EngineSystems.Entry entry = known.entries.get(i);
            if (entry.switchedOff
                    && hasToggle(type, entry.system, i)
                    && systems().contains(entry.system)) {
                return false;
            }
        }
        return true;
    }

    /** Whether a throw has switched off a system of this class. It reads a copy, since any thread may ask. */
    public boolean hasFailed(String className) {
        for (EngineSystems.Entry entry : new ArrayList<>(known.entries)) {
            if (entry != null && entry.failed && entry.name.equals(className)) {
                return true;
            }
        }
        return false;
    }

    private List<?> systems() {
        SystemHost<?> engine = host.calls.errors.disables() ? host.resource.get() : null;
        return engine == null ? Collections.emptyList() : engine.hostedSystems();
    }

    private boolean hasToggle(Class<?> type, Object system, int index) {
        // GWT has no isInstance.
        Class<?> own = system.getClass();
        while (own != null && own != type) {
            own = own.getSuperclass();
        }
        EngineSystems.Entry entry = index < known.entries.size() ? known.entries.get(index) : null;
        boolean listed = entry != null && entry.system == system && entry.listed != null;
        return own != null && !listed && !known.isExcluded(system);
    }
}
