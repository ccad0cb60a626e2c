package dev.tactus.inspector;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** What the page has changed, with what was there before. Any thread reads it, and the driving thread changes it. */
final class Changes {
    /** One setting that differs from what the game had. */
    static final class Change {
        final long id;

        /** The latest command that changed it. */
        final JsonObject command;

        private final Setting setting;
        private final double before;

        private Change(long id, JsonObject command, Setting setting, double before) {
            this.id = id;
            this.command = command;
            this.setting = setting;
            this.before = before;
        }
    }

    private final List<Change> changes = new CopyOnWriteArrayList<>();
    private long lastId;

    /** Oldest first. */
    Iterable<Change> all() {
        return changes;
    }

    /** Notes that a command is about to change a setting. */
    void note(Setting setting, JsonObject command) {
        for (int i = 0; i < changes.size(); i++) {
            Change earlier = changes.get(i);
            if (earlier.setting.key.equals(setting.key)) {
                changes.set(i, new Change(earlier.id, command, setting, earlier.before));
                return;
            }
        }
        changes.add(new Change(++lastId, command, setting, setting.getter.getAsDouble()));
    }

    /** Does nothing if the change is gone, as after a second click. */
    void undo(long id) {
        for (Change change : changes) {
            if (change.id == id) {
                change.setting.setter.accept(change.before);
            }
        }
        changes.removeIf(change -> change.id == id);
    }

    /** Newest first, since the last state that is asked for wins. */
    void undoAll() {
        while (!changes.isEmpty()) {
            undo(changes.get(changes.size() - 1).id);
        }
    }

    /** Forgets the settings that are back at their old values, whoever put them back. */
    void dropUndone() {
        for (int i = changes.size() - 1; i >= 0; i--) {
            if (changes.get(i).setting.getter.getAsDouble() == changes.get(i).before) {
                changes.remove(i);
            }
        }
    }
}
