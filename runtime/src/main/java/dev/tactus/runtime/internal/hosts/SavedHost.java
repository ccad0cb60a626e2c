package dev.tactus.runtime.internal.hosts;

import dev.tactus.runtime.internal.persistence.SavedTypes;
import dev.tactus.runtime.internal.persistence.StateReader;
import dev.tactus.runtime.internal.persistence.StateWriter;
import dev.tactus.runtime.internal.persistence.Stateful;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a dispatcher knows of its host, in a save: the unlisted systems that the error policy has switched off, and how
 * far a frame that is run in parts has come. A system is known by its class, and its rank among the engine's of that
 * class. Saving never makes the roll catch up, since when it does decides which newcomers take another's place.
 */
public final class SavedHost implements Stateful {
    private final Host host;
    private final Roll roll;
    private final Round round;

    public SavedHost(Host host) {
        this.host = host;
        roll = host.roll;
        round = host.round;
    }

    /** The engine's system of a listed class, if it has one. */
    public @Nullable Object systemOf(Class<?> type) {
        List<?> systems = host.latestEngine().hostedSystems();
        int index = roll.indexOf(type, systems);
        return index == Roll.ABSENT ? null : systems.get(index);
    }

    @Override
    public String kind() {
        return "host";
    }

    @Override
    public void save(StateWriter out) {
        out.writeBoolean(round.isOpen());
        if (round.isOpen()) {
            out.writeDouble(round.dt);
            out.writeLong(round.missed.size());
            for (HostedCall<?> call : round.missed) {
                out.writeName(call.name);
                out.writeBoolean(call.owed);
                out.writeDouble(call.missedDt);
            }
        }
        Set<String> classesRun = new HashSet<>();
        addClassesRun(roll.entries, classesRun);
        addClassesRun(roll.gone, classesRun);
        write(roll.entries, classesRun, out);
        write(roll.gone, classesRun, out);
    }

    private void addClassesRun(List<Roll.Entry> entries, Set<String> names) {
        for (Roll.Entry entry : entries) {
            if (hasRun(entry)) {
                names.add(entry.name);
            }
        }
    }

    private boolean hasRun(Roll.Entry entry) {
        return round.isOpen() && entry.lastFrame == round.frame;
    }

    /** Leaves out the entries that the roll would make just so for a newcomer. */
    private void write(List<Roll.Entry> entries, Set<String> classesRun, StateWriter out) {
        for (Roll.Entry entry : entries) {
            boolean failed = entry.barred && !roll.isExcluded(entry.system);
            int rank = failed || classesRun.contains(entry.name) ? rankOf(entry) : Roll.ABSENT;
            if (rank != Roll.ABSENT || hasRun(entry)) {
                out.writeBoolean(true);
                out.writeName(entry.name);
                out.writeLong(rank);
                out.writeBoolean(failed && rank != Roll.ABSENT);
                out.writeBoolean(hasRun(entry));
            }
        }
        out.writeBoolean(false);
    }

    @SuppressWarnings("ReferenceEquality") // A system is that very object.
    private int rankOf(Roll.Entry entry) {
        List<Object> alike = systemsNamed(entry.name);
        for (int i = 0; i < alike.size(); i++) {
            if (alike.get(i) == entry.system) {
                return i;
            }
        }
        return Roll.ABSENT;
    }

    private List<Object> systemsNamed(String name) {
        List<Object> alike = new ArrayList<>();
        for (Object system : host.engine().hostedSystems()) {
            if (Roll.nameOf(system).equals(name)) {
                alike.add(system);
            }
        }
        return alike;
    }

    @Override
    public void reset(SavedTypes types) {
        host.abandonFrame();
        roll.forget();
    }

    /** The engine is not told again that the frame has begun: what it made of that is its own state. */
    @Override
    public void restore(StateReader in) {
        if (in.readBoolean()) {
            // The rest of the frame stays with the engine that the root has now.
            host.engine();
            round.begin((float) in.readDouble());
            for (int left = in.readCount(); left > 0; left--) {
                readMiss(in);
            }
        }
        read(roll.entries, in);
        read(roll.gone, in);
    }

    private void readMiss(StateReader in) {
        String name = in.readName();
        boolean owed = in.readBoolean();
        float dt = (float) in.readDouble();
        for (HostedCall<?> call : host.frameCalls) {
            if (call.name.equals(name)) {
                round.miss(call);
                call.owed = owed;
                call.missedDt = dt;
            }
        }
    }

    private void read(List<Roll.Entry> entries, StateReader in) {
        while (in.readBoolean()) {
            String name = in.readName();
            List<Object> alike = systemsNamed(name);
            int rank = (int) in.readLong(Roll.ABSENT, Integer.MAX_VALUE);
            // One that the engine no longer has still tells a newcomer of its class whether it has run.
            Object system = rank == Roll.ABSENT || rank >= alike.size() ? new Object() : alike.get(rank);
            Roll.Entry entry = new Roll.Entry(system, name);
            entry.barred = in.readBoolean() || roll.isExcluded(system);
            entry.lastFrame = in.readBoolean() ? round.frame : 0;
            entries.add(entry);
        }
    }
}
