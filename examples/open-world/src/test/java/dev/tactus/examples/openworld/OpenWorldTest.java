package dev.tactus.examples.openworld;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.runtime.ProcessingLevel;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Frames here are a second long, so that a count of frames is a count of seconds. */
final class OpenWorldTest {
    private static final Cell HERE = new Cell(0, 0);
    private static final Cell NEXT_DOOR = new Cell(1, 0);
    private static final Cell FAR = new Cell(9, 9);

    private final OpenWorld game = OpenWorld.startingIn(HERE, new RunTable());
    private final World world = game.world();
    private final Journal journal = game.journal();
    private final OpenWorldDispatcher dispatcher = new OpenWorldDispatcher(game);
    private final List<Run> log = new ArrayList<>();
    private int second;

    private record Run(String name, int second) {}

    OpenWorldTest() {
        dispatcher.clock().setMaxDelta(1);
    }

    @AfterEach
    void close() {
        dispatcher.close();
    }

    private Script logging(String name, Runnable gameMode) {
        return new Script() {
            @Override
            public void gameMode(float dt) {
                log.add(new Run(name, second));
                gameMode.run();
            }

            @Override
            public void menuMode(float dt) {
                log.add(new Run(name + " in menu", second));
            }
        };
    }

    private <T extends Thing> T logged(T thing) {
        thing.script = logging(thing.name, () -> {});
        return thing;
    }

    private <T extends Placed> T place(T thing) {
        world.place(logged(thing));
        return thing;
    }

    private Thing give(String name, Thing holder) {
        Thing item = logged(new Thing(name));
        world.give(item, holder);
        return item;
    }

    private Reference persistent(String name, Cell cell) {
        Reference reference = new Reference(name, cell);
        reference.persistent = true;
        return place(reference);
    }

    private Reference heartbeat() {
        Reference heart = persistent("heart", FAR);
        heart.script = logging("heart", () -> world.setVariable(heart, "beat", 1));
        world.setVariable(heart, "beat", 1);
        return heart;
    }

    private Quest quest(String name, double interval) {
        Quest quest = new Quest(name, ProcessingLevel.every(interval), logging(name, () -> {}));
        journal.add(quest);
        return quest;
    }

    private void play(int seconds) {
        for (int i = 0; i < seconds; i++) {
            second++;
            dispatcher.frame(1);
        }
    }

    private List<Integer> runsOf(String name) {
        return log.stream()
                .filter(run -> run.name().equals(name))
                .map(Run::second)
                .toList();
    }

    private List<String> latestFrame() {
        return log.stream().filter(run -> run.second() == second).map(Run::name).toList();
    }

    @Test
    void anActorSlowsDownAsThePlayerLeavesAndItsCellUnloads() {
        place(new Actor("guard", HERE));
        play(3);
        world.movePlayer(NEXT_DOOR);
        play(36);
        world.movePlayer(FAR);
        play(245);
        world.movePlayer(HERE);
        play(2);
        assertThat(runsOf("guard")).isEqualTo(List.of(1, 2, 3, 21, 39, 159, 279, 285, 286));
    }

    @Test
    void anActorWithNoLowLevelProcessingStopsWhenItsCellUnloads() {
        Actor rat = new Actor("rat", NEXT_DOOR);
        rat.noLowLevelProcessing = true;
        place(rat);
        play(18);
        world.movePlayer(FAR);
        play(500);
        assertThat(runsOf("rat")).containsExactly(18);
    }

    @Test
    void anItemRunsWhenItsHolderOrContainerDoes() {
        Actor trader = place(new Actor("trader", NEXT_DOOR));
        Reference chest = place(new Reference("chest", HERE));
        Reference farChest = place(new Reference("far chest", FAR));
        Thing bag = give("bag", trader);
        give("coin", bag);
        play(20);
        world.give(bag, chest);
        play(2);
        world.give(bag, farChest);
        play(200);
        world.movePlayer(FAR);
        play(1);
        assertThat(runsOf("bag")).isEqualTo(List.of(18, 21, 22, 223));
        assertThat(runsOf("coin")).isEqualTo(runsOf("bag"));
    }

    @Test
    void aReferenceRunsInEveryFrameWhileItsCellIsLoadedAndOtherwiseNever() {
        place(new Reference("trap", NEXT_DOOR));
        play(2);
        world.movePlayer(FAR);
        play(300);
        world.movePlayer(HERE);
        play(2);
        assertThat(runsOf("trap")).isEqualTo(List.of(1, 2, 303, 304));
    }

    @Test
    void aDoorRunsOnceMoreForEachActivationLoadedOrNot() {
        Door near = place(new Door("near", HERE));
        Door far = place(new Door("far", FAR));
        play(1);
        world.activate(near);
        world.activate(far);
        play(2);
        world.activate(far);
        world.activate(far);
        play(1);
        assertThat(runsOf("near")).isEqualTo(List.of(1, 2, 2, 3, 4));
        assertThat(runsOf("far")).isEqualTo(List.of(2, 4, 4));
    }

    @Test
    void aQuestRunsEveryFiveSecondsOrAtItsOwnIntervalWhileItIsRunning() {
        journal.add(new Quest("main", logging("main", () -> {})));
        Quest escort = quest("escort", 2);
        play(8);
        journal.stop(escort);
        play(9);
        journal.start(escort);
        play(2);
        // The first turn was due as the fifth frame began, and later ones count from then.
        assertThat(runsOf("main")).isEqualTo(List.of(5, 9, 14, 19));
        assertThat(runsOf("escort")).isEqualTo(List.of(5, 6, 8, 19));
    }

    @Test
    void noQuestRunsJustAfterLoadingAndLaterLoadsWaitLess() {
        quest("eager", 0.01);
        for (int frame = 1; frame <= 32; frame++) {
            second = frame;
            dispatcher.frame(0.25);
            if (frame == 21) {
                journal.reload();
            }
        }
        assertThat(runsOf("eager").subList(0, 4)).isEqualTo(List.of(20, 21, 25, 26));
    }

    @Test
    void aPersistentReferenceRunsInTheFrameAfterAnyoneSetsItsVariable() {
        Reference altar = persistent("altar", FAR);
        journal.add(new Quest("quest", ProcessingLevel.LOW, dt -> world.setVariable(altar, "lit", 1)));
        place(new Actor("priest", NEXT_DOOR)).script = dt -> world.setVariable(altar, "lit", 0);
        play(30);
        assertThat(runsOf("altar")).isEqualTo(List.of(6, 19));
    }

    @Test
    void otherThingsDoNotWakeWhenTheirVariablesAreSet() {
        List<Thing> others = List.of(
                place(new Reference("lever", FAR)),
                place(new Door("door", FAR)),
                place(new Actor("hermit", FAR)),
                give("ring", persistent("urn", FAR)));
        others.forEach(thing -> world.setVariable(thing, "x", 1));
        play(10);
        assertThat(log).isEmpty();
    }

    @Test
    void oneThatKeepsSettingItsOwnVariableStaysAwakeWithItsItems() {
        Reference heart = heartbeat();
        give("gem", heart);
        play(4);
        assertThat(runsOf("heart")).isEqualTo(List.of(1, 2, 3, 4));
        assertThat(runsOf("gem")).isEqualTo(runsOf("heart"));
        assertThat(game.things().keptAwake(4)).containsExactly(heart);
    }

    @Test
    void questsRunFirstAndThenThingsInTheOrderThatTheyCameIntoScope() {
        Cell west = new Cell(-1, 0);
        place(new Reference("lever", new Cell(-2, 0)));
        Actor hermit = place(new Actor("hermit", FAR));
        Actor guard = place(new Actor("guard", west));
        Quest first = quest("first quest", 1);
        place(new Door("door", HERE));
        world.cast(logged(new Thing("curse")), guard);
        place(new Reference("chest", HERE));
        give("staff", hermit);
        quest("second quest", 1);
        journal.stop(first);
        journal.start(first);
        world.movePlayer(west);
        play(120);
        assertThat(latestFrame())
                .containsExactly(
                        "first quest", "second quest", "hermit", "staff", "guard", "door", "curse", "chest", "lever")
                .inOrder();
    }

    @Test
    void aDispelledEffectRunsNoMore() {
        Actor guard = place(new Actor("guard", HERE));
        Thing curse = logged(new Thing("curse"));
        world.cast(curse, guard);
        play(2);
        world.dispel(curse, guard);
        play(2);
        assertThat(runsOf("curse")).isEqualTo(List.of(1, 2));
    }

    @Test
    void aScriptEndsBeforeOneThatItSetsOffBegins() {
        Door door = place(new Door("door", FAR));
        Reference altar = persistent("altar", FAR);
        place(new Actor("guard", HERE)).script = logging("guard", () -> {
            world.activate(door);
            world.setVariable(altar, "lit", 1);
            log.add(new Run("guard ends", second));
        });
        play(1);
        assertThat(latestFrame()).containsExactly("guard", "guard ends").inOrder();
        play(1);
        assertThat(latestFrame())
                .containsExactly("door", "altar", "guard", "guard ends")
                .inOrder();
    }

    @Test
    void aMenuRunsOnlyTheMenuBlocks() {
        place(new Actor("guard", HERE));
        quest("quest", 1);
        play(5);
        dispatcher.setState(Mode.Menu.class);
        play(1);
        assertThat(latestFrame())
                .containsExactly("quest in menu", "guard in menu")
                .inOrder();
    }

    @Test
    void aHeartbeatSurvivesASpellInAMenu() {
        heartbeat();
        play(2);
        dispatcher.setState(Mode.Menu.class);
        play(10);
        dispatcher.setState(Mode.Game.class);
        play(2);
        assertThat(runsOf("heart")).isEqualTo(List.of(1, 2, 13, 14));
    }

    @Test
    void aCrowdThatComesDueTogetherIsSpreadOverSomeFrames() {
        for (int i = 0; i < 1200; i++) {
            place(new Actor("farmer " + i, FAR));
        }
        play(130);
        assertThat(List.of(runsOf("farmer 499"), runsOf("farmer 500"), runsOf("farmer 1199")))
                .isEqualTo(List.of(List.of(120), List.of(121), List.of(122)));
    }

    @Test
    void aWalkThatIsSavedAndLoadedEndsAsOneThatNeverStopped() {
        OpenWorld whole = Main.newGame(new RunTable());
        OpenWorld loaded = Main.newGame(new RunTable());
        try (OpenWorldDispatcher first = new OpenWorldDispatcher(whole);
                OpenWorldDispatcher second = new OpenWorldDispatcher(loaded)) {
            // The crowd's first turn has just begun, so the save holds a backlog.
            Main.walk(first, whole.world(), 0, 4);
            second.restore(first.save());
            Main.walk(first, whole.world(), 4, 6);
            assertThat(second.differences(first.save())).isNotEmpty();
            Main.walk(second, loaded.world(), 4, 6);
            assertThat(second.differences(first.save())).isEmpty();
        }
    }

    /**
     * The walk has 18,000 frames of game mode, with 21 scripts at HIGH on average. Quests have the 295 s after loading.
     * At OFF, the shrine and its offering run in all 12,600 frames after their cell unloads, and the gate runs twice.
     * The 1,600 farmers come due twice, and each time the budget keeps the others out of two frames.
     */
    @Test
    void theWalkCountsRunsByLevelAndPointsOutTheAccident() {
        assertThat(String.join("\n", Main.report()) + "\n").isEqualTo("""
                level         scripts     runs
                HIGH               98   377922
                every 0.5 s         1      591
                every 5.0 s         1       60
                MEDIUM             99      395
                LOW              3201     6354
                OFF                 3    25194
                In scope at the end: {HIGH=21, MEDIUM=24, LOW=3183, OFF=1594}
                Kept awake: wayshrine, with [offering]. Does it set its own variable?
                """);
    }
}
