package dev.tactus.runtime.internal.hosts;

import dev.tactus.runtime.SystemHost;
import dev.tactus.runtime.internal.persistence.SavedTypes;
import dev.tactus.runtime.internal.persistence.StateReader;
import dev.tactus.runtime.internal.persistence.StateWriter;
import dev.tactus.runtime.internal.persistence.Stateful;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a dispatcher knows of its host, in a save: the unlisted systems that have been switched off, and how
 * far a frame that is run in parts has come. A system is known by its class, and its rank among the engine's of that
 * class. Saving never makes the entries catch up, since when it does decides which newcomers take another's place.
 */
public final class SavedHost implements Stateful {
    // Why a system is off. The first two are the bytes that format 1 wrote for no and yes.
    private static final int ON = 0;
    private static final int FAILED = -1;
    private static final int SWITCHED_OFF = 1;

    private final Host host;
    private final EngineSystems known;
    private final UnlistedRunner unlisted;

    public SavedHost(Host host) {
        this.host = host;
        known = host.known;
        unlisted = host.unlisted;
    }

    /** The engine's system of a listed class, if it has one. */
    public @Nullable Object systemOf(Class<?> type) {
        List<?> systems = host.latestEngine().hostedSystems();
        int index = known.indexOf(type, systems);
        return index == EngineSystems.ABSENT ? null : systems.get(index);
    }

    /** The saved systems that are not excluded, by the names of their classes. A second of one class gets a number. */
    public Map<String, Object> systemsByName(SavedTypes types) {
        Map<String, Object> systems = new LinkedHashMap<>();
        for (Object system : host.latestEngine().hostedSystems()) {
            if (!known.isExcluded(system) && types.isSaved(system)) {
                String name = EngineSystems.nameOf(system.getClass());
                for (int rank = 2; systems.containsKey(name); rank++) {
                    name = EngineSystems.nameOf(system.getClass()) + "#" + rank;
                }
                systems.put(name, system);
            }
        }
        return systems;
    }

    /** A root may leave it to a restore to make the engine. */
    public boolean hasEngine() {
        return host.resource.get() != null;
    }

    public SystemHost<Object> engine() {
        return host.latestEngine();
    }

    @Override
    public String kind() {
        return "host";
    }

    @Override
    public void save(StateWriter out) {
        out.writeBoolean(unlisted.isOpen());
        if (unlisted.isOpen()) {
            out.writeDouble(unlisted.dt);
            out.writeLong(unlisted.missed.size());
            for (HostedSystem<?> call : unlisted.missed) {
                out.writeName(call.name);
                out.writeBoolean(call.arrivedLate);
                out.writeDouble(call.missedDt);
            }
        }
        write(known.entries, out);
        write(known.gone, out);
    }

    private boolean hasRun(EngineSystems.Entry entry) {
        return unlisted.isOpen() && entry.lastFrame == unlisted.frame;
    }

    /** Between frames, leaves out the entries that would be made just so for a newcomer. */
    private void write(List<EngineSystems.Entry> entries, StateWriter out) {
        for (EngineSystems.Entry entry : entries) {
            boolean off = entry.switchedOff && !known.isExcluded(entry.system);
            int rank = off || unlisted.isOpen() ? rankOf(entry) : EngineSystems.ABSENT;
            if (rank != EngineSystems.ABSENT || hasRun(entry)) {
                out.writeBoolean(true);
                out.writeName(entry.name);
                out.writeLong(rank);
                out.writeLong(!off || rank == EngineSystems.ABSENT ? ON : entry.failed ? FAILED : SWITCHED_OFF);
                out.writeBoolean(hasRun(entry));
            }
        }
        out.writeBoolean(false);
    }

    @SuppressWarnings("ReferenceEquality") // A system is that very object.
    private int rankOf(EngineSystems.Entry entry) {
        List<Object> alike = systemsNamed(entry.name);
        for (int i = 0; i < alike.size(); i++) {
            if (alike.get(i) == entry.system) {
                return i;
            }
        }
        return EngineSystems.ABSENT;
    }

    private List<Object> systemsNamed(String name) {
        List<Object> alike = new ArrayList<>();
        for (Object system : host.engine().hostedSystems()) {
            if (EngineSystems.nameOf(system.getClass()).equals(name)) {
                alike.add(system);
            }
        }
        return alike;
    }

    @Override
    public void reset(SavedTypes types) {
        host.abandonFrame();
        known.forget();
    }

    /** The engine is not told again that the frame has begun: what it made of that is its own state. */
    @Override
    public void restore(StateReader in) {
        if (in.readBoolean()) {
            // The rest of the frame stays with the engine that the root has now.
            host.engine();
            unlisted.begin((float) in.readDouble());
            for (int left = in.readCount(); left > 0; left--) {
                readMiss(in);
            }
        }
        read(known.entries, in);
        read(known.gone, in);
    }

    private void readMiss(StateReader in) {
        String name = in.readName();
        boolean arrivedLate = in.readBoolean();
        float dt = (float) in.readDouble();
        for (HostedSystem<?> call : host.frameCalls) {
            if (call.name.equals(name)) {
                unlisted.miss(call);
                call.arrivedLate = arrivedLate;
                call.missedDt = dt;
            }
        }
    }

    private void read(List<EngineSystems.Entry> entries, StateReader in) {
        while (in.readBoolean()) {
            String name = in.readName();
            List<Object> alike = systemsNamed(name);
            int rank = (int) in.readLong(EngineSystems.ABSENT, Integer.MAX_VALUE);
            // A system that the engine no longer has still tells a newcomer of its class whether it has run.
            Object system = rank == EngineSystems.ABSENT || rank >= alike.size() ? new Object() : alike.get(rank);
            EngineSystems.Entry entry = new EngineSystems.Entry(system, name);
            long why = in.readLong(FAILED, SWITCHED_OFF);
            entry.failed = why == FAILED && in.isExact();
            entry.switchedOff = entry.failed || why == SWITCHED_OFF || known.isExcluded(system);
            entry.lastFrame = in.readBoolean() ? unlisted.frame : 0;
            entries.add(entry);
        }
    }
}
