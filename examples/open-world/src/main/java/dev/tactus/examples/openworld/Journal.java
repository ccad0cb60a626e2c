package dev.tactus.examples.openworld;

import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;

/** Starts and stops quests, and keeps them quiet for a moment after a game is loaded. */
final class Journal {
    private static final double FIRST_QUIET_SECONDS = 5;
    private static final double LATER_QUIET_SECONDS = 1;

    private final Population<Quest> quests;
    private double quietSeconds = FIRST_QUIET_SECONDS;

    Journal(Population<Quest> quests) {
        this.quests = quests;
    }

    /** Adds a running quest, which has its first turn as soon as quests may run. */
    void add(Quest quest) {
        quests.add(quest, quest.interval(), 0);
    }

    // A stopped quest stays a member, and so keeps its place in the order.
    void stop(Quest quest) {
        quests.setLevel(quest, ProcessingLevel.OFF);
    }

    void start(Quest quest) {
        quests.setLevel(quest, quest.interval());
    }

    /** Starts the quests' timers afresh, as loading a saved game does. */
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
}
