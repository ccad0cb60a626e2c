package dev.tactus.runtime.internal.saves;

import dev.tactus.runtime.Population;
import dev.tactus.runtime.internal.dispatch.CallKind;
import dev.tactus.runtime.internal.dispatch.SaveAccess;
import dev.tactus.runtime.internal.events.EventQueue;
import dev.tactus.runtime.internal.hosts.Host;
import dev.tactus.runtime.internal.hosts.SavedHost;
import dev.tactus.runtime.internal.levels.PopulationLoop;
import dev.tactus.runtime.internal.persistence.Stateful;
import dev.tactus.runtime.internal.states.SavedMachine;
import dev.tactus.runtime.internal.states.StateMachine;
import dev.tactus.runtime.save.SaveCodec;
import dev.tactus.runtime.save.SaveException;
import dev.tactus.runtime.save.Saveable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Saves and restores one dispatcher. Its generated constructor names what the runtime's own parts do not cover. */
public final class Saves {
    /**
     * Gives a resource as it is now.
     *
     * @param <T> its type
     */
    public interface Source<T> {
        T get();
    }

    private final SaveAccess access;
    private final Codecs codecs = new Codecs();
    private final SortedMap<String, SavedPart> parts = new TreeMap<>();
    private final Map<String, List<PopulationLoop<?>>> loops = new HashMap<>();
    private final List<String> states = new ArrayList<>();
    private boolean complete;

    /** A little more than the last save took, so that the next is seldom copied as it grows. */
    private int expectedSize;

    Saves(SaveAccess access) {
        this.access = access;
        parts.put(SaveFile.key("dev.tactus.runtime.Dispatcher", "clocks"), SavedPart.of(access.clocks));
        add("dev.tactus.runtime.Events", access.inbox);
    }

    private void add(String name, Stateful state) {
        parts.put(SaveFile.key(name, state.kind()), SavedPart.of(state));
    }

    public void saveable(String name, Source<? extends Saveable> source) {
        parts.put(SaveFile.key(name, "saveable"), SavedPart.of(source));
    }

    public void host(Host host) {
        add("dev.tactus.runtime.SystemHost", new SavedHost(host));
    }

    /** Adds a listed system whose instance the host owns, and may lack. */
    public void hosted(String name, Host host, Class<? extends Saveable> type) {
        parts.put(SaveFile.key(name, "hosted"), SavedPart.of(new SavedHost(host), type));
    }

    public void population(String name, Source<? extends Population<?>> source) {
        List<PopulationLoop<?>> own = new ArrayList<>();
        loops.put(name, own);
        parts.put(SaveFile.key(name, "population"), SavedPart.of(source, own));
    }

    /** Adds a system's loop to the population of this name. */
    public void loop(String population, PopulationLoop<?> loop) {
        Objects.requireNonNull(loops.get(population)).add(loop);
    }

    /** Takes the name of each state, in the machine's order. */
    public void machine(String name, StateMachine machine, String... stateNames) {
        add(name, new SavedMachine(machine, stateNames));
        Collections.addAll(states, stateNames);
    }

    /** The codec of the nearest type comes first. */
    public void codec(String type, EventQueue.Filter filter, Source<? extends SaveCodec<?>> source) {
        codecs.names.add(type);
        codecs.types.add(filter);
        codecs.sources.add(source);
    }

    public void unsaved(EventQueue.Filter filter) {
        codecs.unsaved.add(filter);
    }

    private SortedMap<String, SavedPart> parts() {
        if (!complete) {
            complete = true;
            for (Map.Entry<String, Stateful> part : access.namedState()) {
                add(part.getKey(), part.getValue());
            }
        }
        return parts;
    }

    byte[] save(String call) {
        Output out = new Output(codecs, expectedSize);
        access.run(CallKind.SAVE, call, () -> write(out));
        return SaveFile.finish(out);
    }

    private void write(Output out) {
        SaveFile.begin(out, access.fingerprint(), codecs.names, states);
        for (Map.Entry<String, SavedPart> part : parts().entrySet()) {
            out.writeName(part.getKey());
            int start = out.beginBlock();
            try {
                part.getValue().save(out);
            } catch (Exception e) {
                throw failure("save", part.getKey(), e);
            }
            out.endBlock(start);
        }
        expectedSize = Math.max(out.size, out.size + out.size / 8);
    }

    List<String> differences(byte[] saved) {
        SaveFile then = new SaveFile(saved);
        SaveFile now = new SaveFile(save("differences"));
        Set<String> differing = unmatched(then);
        for (String key : now.parts.keySet()) {
            if (!now.holdsTheSame(key, then)) {
                differing.add(SaveFile.partOf(key));
            }
        }
        return new ArrayList<>(differing);
    }

    List<String> restore(byte[] saved, boolean exact) {
        String call = exact ? "restore" : "restoreMatching";
        access.hold(CallKind.RESTORE, call);
        try {
            SaveFile file = new SaveFile(saved);
            Set<String> unmatched = unmatched(file);
            if (exact) {
                requireSameSchedule(file, unmatched);
            }
            access.run(CallKind.RESTORE, call, () -> read(new PartInput(file, codecs, unmatched, exact), file));
            return new ArrayList<>(unmatched);
        } finally {
            access.release();
        }
    }

    /** The parts that only one of the save and this schedule has. */
    private Set<String> unmatched(SaveFile file) {
        Set<String> names = new TreeSet<>();
        addLacking(parts().keySet(), file.parts.keySet(), names);
        addLacking(file.parts.keySet(), parts().keySet(), names);
        return names;
    }

    private static void addLacking(Set<String> keys, Set<String> others, Set<String> names) {
        for (String key : keys) {
            if (!others.contains(key)) {
                names.add(SaveFile.partOf(key));
            }
        }
    }

    private void requireSameSchedule(SaveFile file, Set<String> unmatched) {
        Set<String> unknown = new TreeSet<>(file.states);
        unknown.addAll(file.codecs);
        unknown.removeAll(new HashSet<>(states));
        unknown.removeAll(new HashSet<>(codecs.names));
        unknown.addAll(unmatched);
        if (!unknown.isEmpty() || !file.fingerprint.equals(access.fingerprint())) {
            String how = unknown.isEmpty()
                    ? "its fingerprint is " + file.fingerprint + ", and not " + access.fingerprint()
                    : "only one of the two has " + unknown;
            throw new SaveException(
                    "The save is of another schedule: " + how
                            + ". If it is of another version of this one, call restoreMatching.",
                    null);
        }
    }

    private void read(PartInput in, SaveFile file) {
        access.beginRestore();
        // Delays that are left alone must note what time they have left before the clocks move.
        access.inbox.reset(codecs);
        for (SavedPart.Stage stage : SavedPart.Stage.values()) {
            for (Map.Entry<String, SavedPart> part : parts().entrySet()) {
                if (part.getValue().stage == stage) {
                    read(part.getKey(), part.getValue(), file.parts.get(part.getKey()), in);
                }
            }
        }
        access.endRestore();
    }

    private void read(String key, SavedPart part, int @Nullable [] range, PartInput in) {
        part.reset(codecs);
        if (range != null) {
            in.at = range[0];
            in.end = range[1];
            try {
                part.restore(in);
                in.requireEnd("It");
            } catch (Exception e) {
                throw failure("restore", key, e);
            }
        }
    }

    private static SaveException failure(String verb, String key, Exception thrown) {
        Throwable cause = thrown instanceof CodecFailure ? Objects.requireNonNull(thrown.getCause()) : thrown;
        String why = cause instanceof SaveException ? cause.getMessage() : "It threw " + cause;
        return new SaveException("Cannot " + verb + " " + SaveFile.partOf(key) + ". " + why, cause);
    }
}
