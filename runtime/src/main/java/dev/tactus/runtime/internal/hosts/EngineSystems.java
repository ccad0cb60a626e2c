package dev.tactus.runtime.internal.hosts;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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

        /** Whether it is excluded, or the error policy has switched it off. */
        boolean switchedOff;

        long lastFrame;

        Entry(Object system, String name) {
            this.system = system;
            this.name = name;
        }
    }

    final List<Entry> entries = new ArrayList<>();
    final List<Host.Filter> exclusions = new ArrayList<>();

    /** The systems that have left in this frame. One that comes back, or takes the place of its class, is not run again. */
    final List<Entry> gone = new ArrayList<>();

    private final Map<Class<?>, Listed> listed = new LinkedHashMap<>();

    /** Whether the entries come from a save, so that no class has claimed its own. */
    private boolean restored;

    static String nameOf(Object system) {
        return system.getClass().getName().replace('$', '.');
    }

    Listed list(Class<?> type) {
        if (!listed.containsKey(type)) {
            listed.put(type, new Listed(type));
        }
        return Objects.requireNonNull(listed.get(type));
    }

    /** Makes room for the entries of a save. */
    void forget() {
        entries.clear();
        restored = true;
    }

    /** Catches up with the host, and returns whether it had changed. Not every engine tells when it does. */
    boolean follow(List<?> systems) {
        boolean same = !restored && systems.size() == entries.size();
        for (int i = 0; same && i < entries.size(); i++) {
            same = systems.get(i) == entries.get(i).system;
        }
        if (!same) {
            restored = false;
            gone.addAll(entries);
            entries.clear();
            for (Object system : systems) {
                entries.add(entryOf(system));
            }
            for (Listed each : listed.values()) {
                claim(each, systems);
            }
        }
        return !same;
    }

    private Entry entryOf(Object system) {
        String name = nameOf(system);
        long lastFrame = 0;
        for (int i = 0; i < gone.size(); i++) {
            Entry earlier = gone.get(i);
            if (earlier.system == system) {
                earlier.listed = null;
                return gone.remove(i);
            }
            if (earlier.name.equals(name)) {
                lastFrame = Math.max(lastFrame, earlier.lastFrame);
            }
        }
        Entry entry = new Entry(system, name);
        entry.lastFrame = lastFrame;
        entry.switchedOff = isExcluded(system);
        return entry;
    }

    boolean isExcluded(Object system) {
        for (int i = 0; i < exclusions.size(); i++) {
            if (exclusions.get(i).test(system)) {
                return true;
            }
        }
        return false;
    }

    /** Of two listed classes that fit one system the nearer has it, so that it runs once. */
    private void claim(Listed claimant, List<?> systems) {
        claimant.index = indexOf(claimant.type, systems);
        if (claimant.index != ABSENT) {
            Entry entry = entries.get(claimant.index);
            Listed rival = entry.listed;
            if (rival != null && !isA(claimant.type, rival.type)) {
                claimant.index = ABSENT;
                return;
            }
            if (rival != null) {
                rival.index = ABSENT;
            }
            entry.listed = claimant;
        }
    }

    /** Where the system of this class stands, or else the only one of a subclass. */
    int indexOf(Class<?> type, List<?> systems) {
        int found = ABSENT;
        int subclasses = 0;
        for (int i = 0; i < systems.size(); i++) {
            Object system = systems.get(i);
            if (system.getClass() == type) {
                return i;
            }
            if (isA(system.getClass(), type) && !isExcluded(system)) {
                found = i;
                subclasses++;
            }
        }
        return subclasses == 1 ? found : ABSENT;
    }

    /** GWT has no {@code isAssignableFrom}. */
    private static boolean isA(@Nullable Class<?> type, Class<?> base) {
        return type != null && (type == base || isA(type.getSuperclass(), base));
    }
}
