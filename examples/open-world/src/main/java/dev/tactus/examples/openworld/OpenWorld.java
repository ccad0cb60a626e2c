package dev.tactus.examples.openworld;

import dev.tactus.Schedule;
import dev.tactus.runtime.Population;

/** The schedule and its resources. The table of runs is no part of the game, so a save leaves it alone. */
@Schedule(value = Scripts.class, saveable = true, unsaved = RunTable.class)
record OpenWorld(World world, Journal journal, Population<Thing> things, Population<Quest> quests, RunTable runs) {
    static OpenWorld startingIn(Cell start, RunTable runs) {
        Population<Thing> things = new Population<>();
        Population<Quest> quests = new Population<>();
        return new OpenWorld(new World(things, start), new Journal(quests), things, quests, runs);
    }
}
