package dev.tactus.runtime.internal.saves;

import dev.tactus.runtime.Population;
import dev.tactus.runtime.internal.dispatch.Parts;
import dev.tactus.runtime.internal.dispatch.Vitals;
import dev.tactus.runtime.internal.events.EventQueue;
import dev.tactus.runtime.internal.hosts.Host;
import dev.tactus.runtime.internal.hosts.SavedHost;
import dev.tactus.runtime.internal.levels.PopulationLoop;
import dev.tactus.runtime.internal.state.Stateful;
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

    final Vitals vitals;
    private final Codecs codecs = new Codecs();
    private final SortedMap<String, Slice> slices = new TreeMap<>();
    private final Map<String, List<PopulationLoop<?>>> loops = new HashMap<>();
    private final List<String> states = new ArrayList<>();
    private boolean complete;

    /** A little more than the last save took, so that the next is seldom copied as it grows. */
    private int expectedSize;

    public Saves(Vitals vitals) {
        this.vitals = vitals;
        slices.put(SaveFile.key("dev.tactus.runtime.Dispatcher", "clocks"), Slice.of(vitals.clocks));
        add("dev.tactus.runtime.Events", vitals.inbox);
    }

    private void add(String name, Stateful state) {
        slices.put(SaveFile.key(name, state.kind()), Slice.of(state));
    }

    public void saveable(String name, Source<? extends Saveable> source) {
        slices.put(SaveFile.key(name, "saveable"), Slice.of(source));
    }

    public void host(Host host) {
        add("dev.tactus.runtime.SystemHost", new SavedHost(host));
    }

    /** Adds a listed system whose instance the host owns, and may lack. */
    public void hosted(String name, Host host, Class<? extends Saveable> type) {
        slices.put(SaveFile.key(name, "hosted"), Slice.of(new SavedHost(host), type));
    }

    public void population(String name, Source<? extends Population<?>> source) {
        List<PopulationLoop<?>> own = new ArrayList<>();
        loops.put(name, own);
        slices.put(SaveFile.key(name, "population"), Slice.of(source, own));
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

    private SortedMap<String, Slice> slices() {
        if (!complete) {
            complete = true;
            for (Parts.Part part : vitals.parts.named()) {
                add(part.name(), (Stateful) part.value);
            }
        }
        return slices;
    }

    byte[] save() {
        vitals.lifecycle.requireIdle("save");
        return saveNow("save");
    }

    private byte[] saveNow(String call) {
        vitals.lifecycle.requireWhole(call);
        Output out = new Output(codecs, expectedSize);
        vitals.standingStill(call, () -> write(out));
        expectedSize = Math.max(out.size, out.size + out.size / 8);
        return SaveFile.finish(out);
    }

    private void write(Output out) {
        SaveFile.begin(out, vitals.fingerprint(), codecs.names, states);
        for (Map.Entry<String, Slice> slice : slices().entrySet()) {
            out.writeName(slice.getKey());
            int start = out.beginBlock();
            try {
                slice.getValue().save(out);
            } catch (Exception e) {
                throw failure("save", slice.getKey(), e);
            }
            out.endBlock(start);
        }
    }

    List<String> differences(byte[] saved) {
        vitals.lifecycle.requireIdle("differences");
        SaveFile then = new SaveFile(saved);
        SaveFile now = new SaveFile(saveNow("differences"));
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
        vitals.lifecycle.requireIdle(call);
        SaveFile file = new SaveFile(saved);
        Set<String> unmatched = unmatched(file);
        if (exact) {
            requireSameSchedule(file, unmatched);
        }
        vitals.standingStill(call, () -> read(new PartInput(file, codecs, unmatched, exact), file));
        return new ArrayList<>(unmatched);
    }

    /** The parts that only one of the save and this schedule has. */
    private Set<String> unmatched(SaveFile file) {
        Set<String> names = new TreeSet<>();
        addLacking(slices().keySet(), file.parts.keySet(), names);
        addLacking(file.parts.keySet(), slices().keySet(), names);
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
        if (!unknown.isEmpty() || !file.fingerprint.equals(vitals.fingerprint())) {
            String how = unknown.isEmpty()
                    ? "its fingerprint is " + file.fingerprint + ", and not " + vitals.fingerprint()
                    : "only one of the two has " + unknown;
            throw new SaveException(
                    "The save is of another schedule: " + how
                            + ". If it is of another version of this one, call restoreMatching.",
                    null);
        }
    }

    private void read(PartInput in, SaveFile file) {
        vitals.cancelTasks();
        vitals.lifecycle.setBroken(true);
        // Delays that are left alone must note what time they have left before the clocks move.
        vitals.inbox.reset(codecs);
        for (Slice.Round round : Slice.Round.values()) {
            for (Map.Entry<String, Slice> slice : slices().entrySet()) {
                if (slice.getValue().round == round) {
                    read(slice.getKey(), slice.getValue(), file.parts.get(slice.getKey()), in);
                }
            }
        }
        vitals.mendStates();
        vitals.lifecycle.setBroken(false);
    }

    private void read(String key, Slice slice, int @Nullable [] range, PartInput in) {
        slice.reset(codecs);
        if (range != null) {
            in.at = range[0];
            in.end = range[1];
            try {
                slice.restore(in);
                in.requireEnd("It");
            } catch (Exception e) {
                throw failure("restore", key, e);
            }
        }
    }

    private static SaveException failure(String verb, String key, Exception thrown) {
        Throwable cause = thrown instanceof Carried ? Objects.requireNonNull(thrown.getCause()) : thrown;
        String why = cause instanceof SaveException ? cause.getMessage() : "It threw " + cause;
        return new SaveException("Cannot " + verb + " " + SaveFile.partOf(key) + ". " + why, cause);
    }
}
