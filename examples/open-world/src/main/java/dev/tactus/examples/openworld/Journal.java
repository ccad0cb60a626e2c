package dev.tactus.examples.openworld;

import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;
import dev.tactus.runtime.save.SaveCodec;
import dev.tactus.runtime.save.Saveable;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** Starts and stops quests, and keeps them quiet for a moment after a game is loaded. */
final class Journal implements Saveable, SaveCodec<Quest> {
    private static final double FIRST_QUIET_SECONDS = 5;
    private static final double LATER_QUIET_SECONDS = 1;

    private final Register<Quest> known = new Register<>(Quest::name);
    private final Population<Quest> quests;
    private double quietSeconds = FIRST_QUIET_SECONDS;

    Journal(Population<Quest> quests) {
        this.quests = quests;
    }

    /** Adds a running quest, which has its first turn as soon as quests may run. */
    void add(Quest quest) {
        known.add(quest);
        quests.add(quest, quest.interval(), 0);
    }

    // A stopped quest stays a member, and so keeps its place in the order.
    void stop(Quest quest) {
        quests.setLevel(quest, ProcessingLevel.OFF);
    }

    void start(Quest quest) {
        quests.setLevel(quest, quest.interval());
    }

    /** Starts the quests' timers afresh, as Oblivion does when it loads a game. A restore alone keeps them. */
    void reload() {
        quietSeconds = LATER_QUIET_SECONDS;
        for (Quest quest : quests.members()) {
            ProcessingLevel level = quests.levelOf(quest);
            quests.remove(quest);
            quests.add(quest, level, 0);
        }
    }

    void passTime(double seconds) {
        quietSeconds -= seconds;
    }

    boolean isQuiet() {
        return quietSeconds > 0;
    }

    @Override
    public void save(DataOutput out) throws IOException {
        out.writeDouble(quietSeconds);
    }

    @Override
    public void restore(DataInput in) throws IOException {
        quietSeconds = in.readDouble();
    }

    @Override
    public void write(Quest quest, DataOutput out) throws IOException {
        known.write(quest, out);
    }

    @Override
    public Quest read(DataInput in) throws IOException {
        return known.read(in);
    }
}
