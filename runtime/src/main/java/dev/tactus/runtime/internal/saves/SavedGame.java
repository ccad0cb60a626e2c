package dev.tactus.runtime.internal.saves;

import dev.tactus.runtime.internal.dispatch.SaveAccess;
import dev.tactus.runtime.internal.persistence.SavedTypes;
import dev.tactus.runtime.internal.persistence.Stateful;
import dev.tactus.runtime.save.SaveException;
import java.io.EOFException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** All the parts of one game, which it writes into a save and reads from one. */
final class SavedGame {
    static final String HOST = "dev.tactus.runtime.SystemHost";

    final List<String> states = new ArrayList<>();

    @Nullable
    HostedParts hosted;

    private final SaveAccess access;

    /** Every part but the systems of an engine. */
    private final SortedMap<String, SavedPart> fixed = new TreeMap<>();

    private boolean complete;

    /** A little more than the last save took, so that the next is seldom copied as it grows. */
    private int expectedSize;

    SavedGame(SaveAccess access) {
        this.access = access;
        add("dev.tactus.runtime.Dispatcher", "clocks", SavedPart.of(access.clocks));
        add("dev.tactus.runtime.Events", access.inbox);
    }

    void add(String name, Stateful state) {
        add(name, state.kind(), SavedPart.of(state));
    }

    void add(String name, String kind, SavedPart part) {
        fixed.put(SaveFile.key(name, kind), part);
    }

    private SortedMap<String, SavedPart> fixed() {
        if (!complete) {
            complete = true;
            for (Map.Entry<String, Stateful> part : access.namedState()) {
                add(part.getKey(), part.getValue());
            }
        }
        return fixed;
    }

    private SortedMap<String, SavedPart> withHosted(Collection<String> savedKeys) {
        if (hosted == null) {
            return fixed();
        }
        SortedMap<String, SavedPart> all = new TreeMap<>(fixed());
        hosted.addTo(all, savedKeys);
        return all;
    }

    /** Applies what the game has deferred and what its engine holds back. {@code verb} completes "Cannot ...". */
    void applyChanges(String verb) {
        access.commit();
        if (hosted != null) {
            try {
                hosted.host.engine().applyChanges();
            } catch (RuntimeException e) {
                throw failure(verb, HOST, e);
            }
            access.commit();
        }
    }

    /** Writes all but the check sum. */
    Output write(Codecs codecs) {
        Output out = new Output(codecs, expectedSize);
        SaveFile.begin(out, access.fingerprint(), codecs, states);
        for (Map.Entry<String, SavedPart> part :
                withHosted(Collections.emptyList()).entrySet()) {
            out.writeName(part.getKey());
            int start = out.beginBlock();
            try {
                part.getValue().save(out);
            } catch (Exception e) {
                throw failure("save", SaveFile.partOf(part.getKey()), e);
            }
            out.endBlock(start);
        }
        expectedSize = Math.max(out.size, out.size + out.size / 8);
        return out;
    }

    /** The parts that only one of a save and this schedule has. An engine's systems are compared as they are read. */
    Set<String> unmatched(SaveFile file) {
        Set<String> names = new TreeSet<>();
        Set<String> onlySaved = new HashSet<>(file.parts.keySet());
        for (String key : fixed().keySet()) {
            if (!onlySaved.remove(key)) {
                names.add(SaveFile.partOf(key));
            }
        }
        for (String key : onlySaved) {
            if (hosted == null || !(HostedParts.isHosted(key) || HostedParts.isSwitch(key))) {
                names.add(SaveFile.partOf(key));
            }
        }
        return names;
    }

    /** Frames are refused from its beginning to its end, so also after it has thrown. */
    void read(PartInput in) {
        SavedTypes replaced =
                in.isExact() ? in.codecs : event -> in.codecs.isSaved(event) && in.codecs.isKnownTo(in.file, event);
        access.beginReading();
        // Delays that are left alone must note what time they have left before the clocks move.
        access.inbox.reset(replaced);
        if (hosted != null && hosted.host.hasEngine()) {
            // Flipping a switch may run a hook of the game, whose work the saved state must overrule.
            read(SavedPart.Stage.SWITCHES, in, replaced);
        }
        for (SavedPart.Stage stage : SavedPart.Stage.values()) {
            read(stage, in, replaced);
        }
        access.endReading();
    }

    private void read(SavedPart.Stage stage, PartInput in, SavedTypes replaced) {
        boolean ofEngine = stage == SavedPart.Stage.SWITCHES || stage == SavedPart.Stage.HOSTED;
        for (Map.Entry<String, SavedPart> part : (ofEngine ? withHosted(in.file.parts.keySet()) : fixed()).entrySet()) {
            if (part.getValue().stage == stage) {
                part.getValue().reset(replaced);
                read(part.getKey(), part.getValue(), in);
            }
        }
        // What the engine's listeners do is over before the later stages, which overrule it.
        applyChanges("restore");
    }

    private static void read(String key, SavedPart part, PartInput in) {
        int[] range = in.file.parts.get(key);
        try {
            if (range == null) {
                part.restoreAbsent(in);
            } else {
                in.at = range[0];
                in.end = range[1];
                part.restore(in);
                in.requireEnd("It");
            }
        } catch (Exception e) {
            throw failure("restore", SaveFile.partOf(key), e);
        }
    }

    private static SaveException failure(String verb, String part, Exception thrown) {
        Throwable cause = thrown instanceof CodecFailure ? Objects.requireNonNull(thrown.getCause()) : thrown;
        String why = cause instanceof SaveException ? cause.getMessage() : "It threw " + cause;
        if (cause instanceof EOFException && verb.equals("restore")) {
            why = "It read more than the save holds for it. Put new fields after all the old bytes, and catch"
                    + " the EOFException there.";
        }
        return new SaveException("Cannot " + verb + " " + part + ". " + why, cause);
    }
}
