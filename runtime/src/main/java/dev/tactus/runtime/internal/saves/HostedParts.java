package dev.tactus.runtime.internal.saves;

import dev.tactus.runtime.SystemHost;
import dev.tactus.runtime.internal.Resource;
import dev.tactus.runtime.internal.hosts.SavedHost;
import dev.tactus.runtime.save.SaveException;
import dev.tactus.runtime.save.Saveable;
import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The systems of an engine in a save. They come and go, so the engine is asked for them each time. */
final class HostedParts {
    private static final String KIND = "hosted";
    private static final String SWITCH = "switch";

    final SavedHost host;
    final Map<String, Class<? extends Saveable>> listed = new HashMap<>();
    private final Codecs codecs;
    private final Collection<Resource<? extends Saveable>> resources;

    HostedParts(SavedHost host, Codecs codecs, Collection<Resource<? extends Saveable>> resources) {
        this.host = host;
        this.codecs = codecs;
        this.resources = resources;
    }

    static boolean isHosted(String key) {
        return key.endsWith(" " + KIND);
    }

    /** A switch counts only where both the save and the engine have its system, which may come and go. */
    static boolean isSwitch(String key) {
        return key.endsWith(" " + SWITCH);
    }

    /** Refuses a system that would go on after a restore with the time of another run. */
    void refuseTimers() {
        for (Map.Entry<String, Object> system : host.systemsByName(codecs).entrySet()) {
            if (host.engine().keepsTimer(system.getValue())) {
                throw new SaveException(
                        "Cannot save " + system.getKey() + ". Its engine keeps a timer for it, which cannot be"
                                + " restored. List it with @Every or @FixedStep in place of that timer, or add its"
                                + " class to the unsaved list of @Schedule.",
                        null);
            }
        }
    }

    /**
     * Adds a part for each listed class, each other system that is {@link Saveable}, each that only a save has, and the
     * switch of each system.
     */
    void addTo(Map<String, SavedPart> parts, Collection<String> savedKeys) {
        for (String key : savedKeys) {
            if (isHosted(key)) {
                add(parts, SaveFile.partOf(key), null);
            }
        }
        IdentityHashMap<Object, Boolean> taken = new IdentityHashMap<>();
        for (Resource<? extends Saveable> resource : resources) {
            taken.put(resource.get(), true);
        }
        for (Map.Entry<String, Class<? extends Saveable>> type : listed.entrySet()) {
            Object system = host.systemOf(type.getValue());
            taken.put(system, true);
            add(parts, type.getKey(), system);
        }
        for (Map.Entry<String, Object> named : host.systemsByName(codecs).entrySet()) {
            Object system = named.getValue();
            parts.put(SaveFile.key(named.getKey(), SWITCH), new EngineSwitch(host.engine(), system));
            if (system instanceof Saveable && !taken.containsKey(system)) {
                add(parts, named.getKey(), system);
            }
        }
    }

    private static void add(Map<String, SavedPart> parts, String name, @Nullable Object system) {
        parts.put(SaveFile.key(name, KIND), new Part(name, (Saveable) system));
    }

    private static final class Part extends SavedPart {
        private final String name;
        private final @Nullable Saveable system;

        Part(String name, @Nullable Saveable system) {
            super(Stage.HOSTED);
            this.name = name;
            this.system = system;
        }

        @Override
        void save(Output out) throws IOException {
            out.writeBoolean(system != null);
            if (system != null) {
                system.save(out.data);
            }
        }

        @Override
        void restore(PartInput in) throws IOException {
            boolean saved = in.readBoolean();
            if (saved && system != null) {
                system.restore(in.data);
            } else if (saved || system != null) {
                differ(in);
                in.skipRest();
            }
        }

        /** Format 1 holds no unlisted system, so it cannot tell whether the engine had this one. */
        @Override
        void restoreAbsent(PartInput in) {
            if (system != null && (in.file.version > 1 || !in.isExact())) {
                differ(in);
            }
        }

        private void differ(PartInput in) {
            if (in.isExact()) {
                String how = system == null
                        ? "had this system at the save, and now lacks it. Add"
                        : "lacked this system at the save, and now has it. Remove";
                throw new SaveException(
                        "The engine " + how + " it before restoring, or from a Saveable resource.", null);
            }
            in.noteUnmatched(name);
        }
    }

    private static final class EngineSwitch extends SavedPart {
        private final SystemHost<Object> engine;
        private final Object system;

        EngineSwitch(SystemHost<Object> engine, Object system) {
            super(Stage.SWITCHES);
            this.engine = engine;
            this.system = system;
        }

        @Override
        void save(Output out) {
            out.writeBoolean(engine.isSwitchedOn(system));
        }

        @Override
        void restore(PartInput in) {
            boolean on = in.readBoolean();
            if (on != engine.isSwitchedOn(system)) {
                engine.setSwitchedOn(system, on);
            }
        }
    }
}
