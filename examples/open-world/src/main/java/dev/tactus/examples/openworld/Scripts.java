package dev.tactus.examples.openworld;

import dev.tactus.Budget;
import dev.tactus.ForEach;
import dev.tactus.InState;
import dev.tactus.Phase;
import dev.tactus.SkipIf;
import dev.tactus.phases.PreUpdate;
import dev.tactus.phases.Update;
import dev.tactus.runtime.ProcessingLevel;

/**
 * Runs every script that is due, one at a time, quests first. Each mode has its own systems, and so its own due times
 * and wakes: those of the game wait while a menu is open.
 */
@Phase(Update.class)
final class Scripts {
    private Scripts() {}

    @Phase(PreUpdate.class)
    static void prepare(World world, Journal journal, double dt) {
        world.wakeChanged();
        journal.passTime(dt);
    }

    static boolean justLoaded(Journal journal) {
        return journal.isQuiet();
    }

    @InState(Mode.Game.class)
    @SkipIf(method = "justLoaded")
    static void questsInGame(@ForEach Quest quest, RunTable runs, float dt) {
        runs.count(quest.name(), quest.interval());
        quest.script().gameMode(dt);
    }

    /** The far actors come due together every two minutes. The budget spreads them over some frames. */
    @InState(Mode.Game.class)
    @Budget(members = 500)
    static void thingsInGame(@ForEach Thing thing, World world, RunTable runs, float dt) {
        ProcessingLevel level = world.levelOf(thing);
        for (int run = 0, count = thing.takeRuns(level); run < count; run++) {
            runs.count(thing.name, level);
            thing.script.gameMode(run == 0 ? dt : 0);
        }
    }

    @InState(Mode.Menu.class)
    @SkipIf(method = "justLoaded")
    static void questsInMenu(@ForEach Quest quest, float dt) {
        quest.script().menuMode(dt);
    }

    @InState(Mode.Menu.class)
    static void thingsInMenu(@ForEach Thing thing, float dt) {
        thing.script.menuMode(dt);
    }
}
