package dev.tactus.race;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.race.Loops.WORKERS;
import static dev.tactus.race.Loops.line;
import static dev.tactus.race.Loops.loop;
import static dev.tactus.race.Loops.raceIn;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import dev.tactus.runtime.RangeBody;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** What a report says. */
class ReportTest {
    private static long ticks;

    static class Body {
        double mass;
        float x;
    }

    static final class Ship extends Body {}

    static final class Region {
        static final Body SCRATCH = new Body();
        final Map<Integer, List<Ship>> entities = new HashMap<>();
        final float[] heights = new float[8];
    }

    @Test
    void itNamesTheLoopTheIndicesTheSlotBothLinesAndAFix() {
        float[] depths = new float[500];
        String read = line(3);
        String write = line(3);
        RangeBody level = i -> {
            float next = depths[i + 301];
            depths[i + 300] = next;
        };
        assertThat(raceIn(level))
                .isEqualTo("[tactus:data-race] ReportTest.itNamesTheLoopTheIndicesTheSlotBothLinesAndAFix depends on"
                        + " the order of the indices of its forRange.\n"
                        + "    index 0 reads  slot 301 of float[500]  " + read + "\n"
                        + "    index 1 writes slot 301 of float[500]  " + write + "\n"
                        + "  Write to a second array, and copy it over after the loop.\n"
                        + "  If it is a total that all add to, hand the change to Deferred.");
    }

    @Test
    void whatLiesInsideACollectionGoesByTheGamesField() {
        String report = Pairs.onlyRaceIn(new Region(), (region, i) -> {
            region.entities.computeIfAbsent(0, key -> new ArrayList<>()).add(new Ship());
            region.entities.remove(1 - i);
        });
        assertThat(report).containsMatch("index 0 writes Region.entities .*\n    index 1 reads  Region.entities ");
        assertThat(report).contains("They meet in HashMap.");
    }

    @Test
    void anArrayGoesByTheGamesFieldToo() {
        String report = Pairs.onlyRaceIn(new Region(), (region, i) -> region.heights[3] = i);
        assertThat(report).contains("writes Region.heights");
        assertThat(report).contains("They meet in slot 3 of float[8].");
    }

    @Test
    void theFieldsOfAScratchObjectAreOneCause() {
        String report = Pairs.onlyRaceIn("", (none, i) -> {
            Region.SCRATCH.x = i;
            Region.SCRATCH.mass = Region.SCRATCH.x;
        });
        assertThat(report).contains("That object is Region.SCRATCH.");
    }

    @Test
    void theLineSurvivesACallBackIntoTheGame() {
        Map<Integer, Integer> costs = new HashMap<>();
        String expected = line(1);
        String report = raceIn(i -> costs.computeIfAbsent(i, ReportTest::cost));
        assertThat(report.lines().filter(each -> each.endsWith(expected)).count())
                .isEqualTo(2);
        assertThat(report).contains("ConcurrentHashMap");
    }

    private static int cost(int tile) {
        return String.valueOf(tile).length();
    }

    @Test
    void aMethodOfTheJdkMayBeTheBodyItself() {
        List<Integer> seen = new ArrayList<>();
        assertThat(raceIn(seen::add)).contains("writes ArrayList.");
    }

    @Test
    void theFixSuitsTheKindOfRace() {
        Vector2 scratch = new Vector2();
        Array<String> walls = Array.with("north");
        List<Integer> visible = new ArrayList<>();
        Random random = new Random(1);
        assertThat(raceIn(i -> scratch.set(i, i).nor())).contains("scratch space, use a local variable");
        assertThat(raceIn(i -> walls.forEach(wall -> {}))).contains("reuses its iterators");
        assertThat(raceIn(i -> visible.add(i))).contains("A shared collection");
        assertThat(raceIn(i -> random.nextInt())).contains("a seeded generator of its own");
        assertThat(raceIn(i -> ticks++)).contains("Several indices change it");
    }

    static final class Sines {
        static float[] table;
    }

    @Test
    void aTableThatIsFilledOnFirstUseIsToBeFilledBefore() {
        assertThat(raceIn(i -> {
                    if (Sines.table == null) {
                        Sines.table = new float[8];
                    }
                }))
                .contains("fill it before the loop");
    }

    @Test
    void aFieldIsOneFieldByWhicheverClassItIsReached() {
        Ship ship = new Ship();
        Body body = ship;
        assertThat(raceIn(i -> {
                    if (i == 0) {
                        ship.mass = 1;
                    } else if (i == 3) {
                        body.x = (float) body.mass;
                    }
                }))
                .containsMatch("index 0 writes Body.mass .*\n    index 3 reads  Body.mass");
    }

    @Test
    void theOtherRacesOfASectionAreSuppressedAndTheTraceStartsAtTheAccess() {
        Body body = new Body();
        DataRaceError error = assertThrows(DataRaceError.class, () -> loop(i -> body.mass += body.x++));
        assertThat(error).hasMessageThat().contains("Body.mass");
        assertThat(error.getSuppressed()).hasLength(1);
        assertThat(error.getSuppressed()[0]).hasMessageThat().contains("Body.x");
        assertThat(error.getStackTrace()[0].getFileName()).isEqualTo("ReportTest.java");
    }

    @Test
    void indicesKeepTheirNumbersAroundNestedLoops() {
        Body body = new Body();
        RangeBody outer = i -> loop(inner -> {
            if (inner == 2 && (i == -2 || i == 1)) {
                body.x = i;
            }
        });
        assertThat(assertThrows(DataRaceError.class, () -> WORKERS.forRange(-3, 3, outer)))
                .hasMessageThat()
                .containsMatch("index -2 writes Body.x .*\n    index 1  writes Body.x");
    }
}
