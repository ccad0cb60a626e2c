package dev.tactus.examples.openworld;

import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.ProcessingLevel;
import java.util.ArrayList;
import java.util.List;

/** Walks across a world of 40 by 40 cells, saves in a menu half way, goes on from that save, and says what ran. */
public final class Main {
    private static final int SIDE = 40;
    private static final int FRAMES_PER_SECOND = 60;
    private static final int SECONDS_PER_CELL = 30;
    private static final int CELLS_WALKED = 10;
    private static final int ROAD = 5;

    private Main() {}

    public static void main(String[] args) {
        report().forEach(System.out::println);
    }

    static List<String> report() {
        RunTable runs = new RunTable();
        byte[] saved;
        OpenWorld before = newGame(runs);
        try (OpenWorldDispatcher dispatcher = new OpenWorldDispatcher(before)) {
            walk(dispatcher, before.world(), 0, CELLS_WALKED / 2);
            dispatcher.setState(Mode.Menu.class);
            play(dispatcher, 10);
            saved = dispatcher.save();
        }
        OpenWorld game = newGame(runs);
        try (OpenWorldDispatcher dispatcher = new OpenWorldDispatcher(game)) {
            dispatcher.restore(saved);
            dispatcher.setState(Mode.Game.class);
            walk(dispatcher, game.world(), CELLS_WALKED / 2, CELLS_WALKED);
            List<String> lines = new ArrayList<>(runs.lines());
            lines.add("In scope at the end: " + game.things().countsByLevel());
            for (Thing thing : game.things().keptAwake(10 * FRAMES_PER_SECOND)) {
                lines.add("Kept awake: " + thing + ", with " + thing.items + ". Does it set its own variable?");
            }
            return lines;
        }
    }

    static OpenWorld newGame(RunTable runs) {
        OpenWorld game = OpenWorld.startingIn(new Cell(0, ROAD), runs);
        populate(game.world());
        addStory(game.world(), game.journal());
        return game;
    }

    static void walk(Dispatcher dispatcher, World world, int from, int to) {
        for (int x = from; x < to; x++) {
            world.movePlayer(new Cell(x, ROAD));
            play(dispatcher, SECONDS_PER_CELL);
        }
    }

    private static void play(Dispatcher dispatcher, int seconds) {
        for (int frame = 0; frame < seconds * FRAMES_PER_SECOND; frame++) {
            dispatcher.frame(1.0 / FRAMES_PER_SECOND);
        }
    }

    private static void populate(World world) {
        for (int i = 0; i < SIDE * SIDE; i++) {
            Cell cell = new Cell(i % SIDE, i / SIDE);
            Actor farmer = new Actor("farmer " + i, cell);
            world.place(farmer);
            world.give(new Thing("hoe " + i), farmer);
            Actor rat = new Actor("rat " + i, cell);
            rat.noLowLevelProcessing = true;
            world.place(rat);
            Reference chest = new Reference("chest " + i, cell);
            world.place(chest);
            world.give(new Thing("ring " + i), chest);
        }
    }

    private static void addStory(World world, Journal journal) {
        Door gate = new Door("city gate", new Cell(30, 30));
        world.place(gate);
        Actor courier = new Actor("courier", gate.cell);
        courier.script = dt -> world.activate(gate);
        world.place(courier);
        journal.add(new Quest("main quest", Script.IDLE));
        journal.add(new Quest("escort", ProcessingLevel.every(0.5), Script.IDLE));

        // The accident: this script clears a flag in every turn, so each turn wakes it for the next, for ever.
        Reference shrine = new Reference("wayshrine", new Cell(1, ROAD));
        shrine.persistent = true;
        shrine.script = dt -> world.setVariable(shrine, "blessing", 0);
        world.place(shrine);
        world.give(new Thing("offering"), shrine);
    }
}
