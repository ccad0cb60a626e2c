package dev.tactus.examples.openworld;

import dev.tactus.Schedule;
import dev.tactus.runtime.Population;

/** The schedule and its resources. */
@Schedule(Scripts.class)
record OpenWorld(World world, Journal journal, Population<Thing> things, Population<Quest> quests, RunTable runs) {
    static OpenWorld startingIn(Cell start) {
        Population<Thing> things = new Population<>();
        Population<Quest> quests = new Population<>();
        return new OpenWorld(new World(things, start), new Journal(quests), things, quests, new RunTable());
    }
}
