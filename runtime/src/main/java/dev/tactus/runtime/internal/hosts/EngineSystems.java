package dev.tactus.runtime.internal.hosts;

import dev.tactus.runtime.internal.ClassNames;
import dev.tactus.runtime.internal.Filter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A host's systems in its own order, each with the listed class that stands for it, if any does. */
@SuppressWarnings("ReferenceEquality") // A system is that very object.
final class EngineSystems {
    static final int ABSENT = -1;

    /** A class that the schedule lists, and where its instance stands. */
    static final class Listed {
        final Class<?> type;
        int index = ABSENT;

        Listed(Class<?> type) {
            this.type = type;
        }
    }

    /** One of the host's systems. */
    static final class Entry {
        final Object system;
        final String name;

        @Nullable
        Listed listed;

        /** Whether it is excluded, or a call or the error policy has switched it off. */
        boolean switchedOff;

        /** Whether it was the error policy. */
        boolean failed;

        /** The latest frame that has passed its place. */
        long lastFrame;

        Entry(Object system, String name) {
            this.system = system;
            this.name = name;
        }
    }

    final List<Entry> entries = new ArrayList<>();
    final List<Filter> exclusions = new ArrayList<>();

    /** The systems that have left in this frame. One that comes back, or takes the place of its class, is not run again. */
    final List<Entry> gone = new ArrayList<>();

    final ListOrder listOrder = new ListOrder();

    private final Map<Class<?>, Listed> listed = new HashMap<>();
    private SystemsByClass byClass = new SystemsByClass(Collections.emptyList(), this::isExcluded);

    /** Whether a class has yet to claim its entry, since the class is new or the entries come from a save. */
    private boolean claimsDue;

    static String nameOf(Class<?> type) {
        return ClassNames.inSource(type.getName());
    }

    Listed list(Class<?> type) {
        if (!listed.containsKey(type)) {
            listed.put(type, new Listed(type));
            claimsDue = true;
        }
        return Objects.requireNonNull(listed.get(type));
    }

    /** Makes room for the entries of a save. */
    void forget() {
        entries.clear();
        claimsDue = true;
    }

    /** Whether the host has as many systems as there are entries, and the same ones in a range of places. */
    boolean matches(List<?> systems, int from, int to) {
        boolean same = !claimsDue && systems.size() == entries.size();
        for (int i = Math.max(0, from); same && i < Math.min(to, entries.size()); i++) {
            same = systems.get(i) == entries.get(i).system;
        }
        return same;
    }

    /** Takes over the host's systems. A newcomer among those that this frame has passed counts as passed. */
    void rebuild(List<?> systems, long frame) {
        claimsDue = false;
        IdentityHashMap<Object, Entry> survivors = bySystem(entries);
        gone.addAll(entries);
        IdentityHashMap<Object, Entry> earlier = bySystem(gone);
        entries.clear();
        for (Object system : systems) {
            Entry entry = earlier.remove(system);
            entries.add(entry == null ? newcomer(system) : entry);
        }
        keepGone(earlier);
        inheritFromGone(survivors, frame);
        int passed = 0;
        for (int i = 0; i < entries.size(); i++) {
            if (survivors.containsKey(entries.get(i).system)) {
                if (entries.get(i).lastFrame != frame) {
                    break;
                }
                passed = i;
            }
        }
        for (Entry entry : entries.subList(0, passed)) {
            entry.lastFrame = frame;
        }
        claim(systems);
        listOrder.compareWithEngine();
    }

    private static IdentityHashMap<Object, Entry> bySystem(List<Entry> entries) {
        IdentityHashMap<Object, Entry> map = new IdentityHashMap<>();
        for (Entry entry : entries) {
            map.put(entry.system, entry);
        }
        return map;
    }

    private Entry newcomer(Object system) {
        Entry entry = new Entry(system, nameOf(system.getClass()));
        entry.switchedOff = isExcluded(system);
        return entry;
    }

    /** Keeps their order, which a save shows. */
    private void keepGone(IdentityHashMap<Object, Entry> unclaimed) {
        List<Entry> all = new ArrayList<>(gone);
        gone.clear();
        for (Entry entry : all) {
            if (unclaimed.containsKey(entry.system)) {
                gone.add(entry);
            }
        }
    }

    private void inheritFromGone(IdentityHashMap<Object, Entry> survivors, long frame) {
        Set<String> passed = new HashSet<>();
        for (Entry entry : gone) {
            if (entry.lastFrame == frame) {
                passed.add(entry.name);
            }
        }
        for (Entry entry : entries) {
            if (!survivors.containsKey(entry.system) && passed.contains(entry.name)) {
                entry.lastFrame = frame;
            }
        }
    }

    boolean isExcluded(Object system) {
        for (int i = 0; i < exclusions.size(); i++) {
            if (exclusions.get(i).accepts(system)) {
                return true;
            }
        }
        return false;
    }

    /** Of two listed classes that fit one system the nearer has it, so that it runs once. */
    private void claim(List<?> systems) {
        byClass = new SystemsByClass(systems, this::isExcluded);
        for (Listed each : listed.values()) {
            each.index = ABSENT;
        }
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            entry.listed = null;
            for (Class<?> type = entry.system.getClass(); type != null; type = type.getSuperclass()) {
                if (listed.containsKey(type) && indexOf(type) == i) {
                    entry.listed = list(type);
                    entry.listed.index = i;
                    break;
                }
            }
        }
    }

    /** Where the entry of this class stands, or else the only one of a subclass. */
    int indexOf(Class<?> type) {
        return byClass.indexOf(type);
    }

    /** The same among systems that the entries may not have caught up with. */
    int indexOf(Class<?> type, List<?> systems) {
        return new SystemsByClass(systems, this::isExcluded).indexOf(type);
    }
}
