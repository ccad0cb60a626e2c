package dev.tactus.runtime.internal.saves;

import dev.tactus.runtime.Population;
import dev.tactus.runtime.internal.Filter;
import dev.tactus.runtime.internal.Resource;
import dev.tactus.runtime.internal.dispatch.CallKind;
import dev.tactus.runtime.internal.dispatch.SaveAccess;
import dev.tactus.runtime.internal.hosts.Host;
import dev.tactus.runtime.internal.hosts.SavedHost;
import dev.tactus.runtime.internal.levels.PopulationLoop;
import dev.tactus.runtime.internal.levels.SharedDueTimes;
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
import java.util.TreeMap;
import java.util.TreeSet;

/** Saves and restores one dispatcher. Its generated constructor names what the runtime's own parts do not cover. */
public final class Saves {
    private final SaveAccess access;
    private final SavedGame game;
    private final Codecs codecs = new Codecs();
    private final List<Resource<? extends Saveable>> saveables = new ArrayList<>();
    private final Map<String, Resource<? extends Population<?>>> populations = new TreeMap<>();
    private final Map<String, List<PopulationLoop<?>>> loops = new HashMap<>();
    private final Map<String, SavedMachine> machines = new HashMap<>();

    Saves(SaveAccess access) {
        this.access = access;
        game = new SavedGame(access);
    }

    public void saveable(String name, Resource<? extends Saveable> source) {
        saveables.add(source);
        game.add(name, "saveable", SavedPart.of(source));
    }

    public void host(Host host) {
        SavedHost saved = new SavedHost(host);
        game.add(SavedGame.HOST, saved);
        game.hosted = new HostedParts(saved, codecs, saveables);
    }

    /** Adds a listed system whose instance the host owns, and may lack. The host comes first. */
    public void hosted(String name, Class<? extends Saveable> type) {
        Objects.requireNonNull(game.hosted).listed.put(name, type);
    }

    public void population(String name, Resource<? extends Population<?>> source) {
        populations.put(name, source);
        loops.put(name, new ArrayList<>());
        game.add(name, "population", SavedPart.of(name, source, loopsOver(name)));
    }

    /** Adds a system's loop to the population of this name. */
    public void loop(String population, PopulationLoop<?> loop) {
        loopsOver(population).add(loop);
    }

    private List<PopulationLoop<?>> loopsOver(String population) {
        return Objects.requireNonNull(loops.get(population));
    }

    /** Takes the name of each state, in the machine's order. */
    public void machine(String name, StateMachine machine, String... stateNames) {
        SavedMachine saved = new SavedMachine(machine, stateNames);
        machines.put(name, saved);
        game.add(name, saved);
        Collections.addAll(game.states, stateNames);
    }

    /** The codec of the nearest type comes first. */
    public void codec(String type, Filter filter, Resource<? extends SaveCodec<?>> source) {
        codecs.types.add(type, filter);
        codecs.sources.add(source);
    }

    /** Adds a type of event that is saved. The nearest comes first. */
    public void event(String type, Filter filter) {
        codecs.events.add(type, filter);
    }

    /** Adds a type of event or of hosted system that is left alone. */
    public void unsaved(Filter filter) {
        codecs.unsaved.add(filter);
    }

    /** Whether a restore is the caller, as through an engine's listener. What that fires is dropped. */
    public boolean isRestoring() {
        return access.inbox.dropsEvents();
    }

    byte[] save() {
        return SaveFile.finish(write("save", 1).get(0));
    }

    /** Writes the game this many times, with nothing in between. */
    private List<Output> write(String call, int times) {
        List<Output> written = new ArrayList<>();
        access.run(CallKind.SAVE, call, () -> {
            game.applyChanges("save");
            if (game.hosted != null) {
                game.hosted.refuseTimers();
            }
            while (written.size() < times) {
                written.add(game.write(codecs));
            }
        });
        return written;
    }

    List<String> differences(byte[] saved) {
        SaveFile then = new SaveFile(saved);
        List<Output> written = write("differences", 2);
        SaveFile now = new SaveFile(SaveFile.finish(written.get(0)));
        SaveFile again = new SaveFile(SaveFile.finish(written.get(1)));
        Set<String> keys = new HashSet<>(then.parts.keySet());
        keys.addAll(now.parts.keySet());
        Set<String> differing = new TreeSet<>();
        for (String key : keys) {
            boolean counts = !HostedParts.isSwitch(key) || (then.parts.containsKey(key) && now.parts.containsKey(key));
            if (counts && (!now.holdsTheSame(key, then) || !now.holdsTheSame(key, again))) {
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
            Set<String> unmatched = game.unmatched(file);
            if (exact) {
                requireSameSchedule(file, unmatched);
            }
            // A new machine is entered in the restored game, so a start-up that is due must not enter it too.
            postponeEntries(unmatched);
            access.run(CallKind.RESTORE, call, () -> {
                postponeEntries(Collections.emptySet());
                restore(new PartInput(file, codecs, unmatched, exact));
            });
            return new ArrayList<>(unmatched);
        } finally {
            postponeEntries(Collections.emptySet());
            access.release();
        }
    }

    private void postponeEntries(Set<String> names) {
        for (Map.Entry<String, SavedMachine> machine : machines.entrySet()) {
            machine.getValue().postponeEntry(names.contains(machine.getKey()));
        }
    }

    private void requireSameSchedule(SaveFile file, Set<String> unmatched) {
        Set<String> unknown = new TreeSet<>(file.states);
        unknown.addAll(file.codecs);
        unknown.removeAll(new HashSet<>(game.states));
        unknown.removeAll(new HashSet<>(codecs.types.names));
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

    private void restore(PartInput in) {
        Backup backup = new Backup(access, game, codecs);
        boolean whole = !access.isHalfRead() && backup.prepare();
        access.inbox.beginRestore();
        try {
            // Tasks stay cancelled if the game goes back, so what their finally blocks did must stay too.
            access.cancelTasks();
            if (whole) {
                backup.take();
            }
            readOrGoBack(in, backup);
        } finally {
            access.inbox.endRestore();
        }
    }

    private void readOrGoBack(PartInput in, Backup backup) {
        List<SharedDueTimes<?>> shared = new ArrayList<>();
        for (Map.Entry<String, Resource<? extends Population<?>>> entry : populations.entrySet()) {
            Population<?> population = entry.getValue().get();
            if (population != null) {
                shared.add(new SharedDueTimes<>(population, loopsOver(entry.getKey()), codecs::idOf));
            }
        }
        try {
            game.read(in);
        } catch (RuntimeException | Error e) {
            backup.goBack(e);
            throw e;
        } finally {
            for (SharedDueTimes<?> times : shared) {
                times.putBack();
            }
        }
    }
}
