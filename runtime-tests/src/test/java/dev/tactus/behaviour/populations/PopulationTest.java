package dev.tactus.behaviour.populations;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.runtime.ProcessingLevel.HIGH;
import static dev.tactus.runtime.ProcessingLevel.LOW;
import static dev.tactus.runtime.ProcessingLevel.MEDIUM;
import static dev.tactus.runtime.ProcessingLevel.OFF;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.ForEach;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.RunIf;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.behaviour.Log;
import dev.tactus.behaviour.Visitor;
import dev.tactus.phases.UserInput;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;
import dev.tactus.runtime.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

final class PopulationTest {
    private final Population<String> town = new Population<>();
    private final Visitor<String> system = new Visitor<>();

    private String pass(double dt) {
        return system.pass(town, dt);
    }

    private static void assertRefused(Executable call, String fix) {
        assertThat(assertThrows(IllegalArgumentException.class, call))
                .hasMessageThat()
                .contains(fix);
    }

    @Test
    void dueMembersRunInTheOrderOfAddingWithTheirOwnDt() {
        town.add("low", LOW);
        town.add("high", HIGH);
        town.add("off", OFF);
        town.add("medium", MEDIUM);
        assertThat(pass(17)).isEqualTo("high 17.0");
        assertThat(pass(1)).isEqualTo("high 1.0, medium 18.0");
        assertThat(pass(102)).isEqualTo("low 120.0, high 102.0, medium 102.0");
    }

    @Test
    void theRemainderCarriesOverAndABacklogIsDropped() {
        town.add("a", ProcessingLevel.every(5));
        assertThat(pass(23)).isEqualTo("a 23.0");
        assertThat(pass(1)).isEmpty();
        assertThat(pass(1)).isEqualTo("a 2.0");
    }

    @Test
    void timeSpentOffIsNotOwed() {
        town.add("a", MEDIUM);
        pass(10);
        town.setLevel("a", OFF);
        pass(1000);
        town.setLevel("a", HIGH);
        assertThat(pass(1)).isEqualTo("a 11.0");
    }

    @Test
    void changingLevelsBackAndForthDoesNotStarveAMember() {
        town.add("a", LOW);
        pass(10);
        town.setLevel("a", MEDIUM);
        pass(5);
        town.setLevel("a", LOW);
        town.setLevel("a", MEDIUM);
        assertThat(pass(3)).isEqualTo("a 18.0");
    }

    @Test
    void aFirstDelayOutlastsSettingTheSameLevel() {
        town.add("a", HIGH, 5);
        town.setLevel("a", HIGH);
        assertThat(pass(4)).isEmpty();
        assertThat(pass(1)).isEqualTo("a 5.0");
        assertThat(pass(1)).isEqualTo("a 1.0");
    }

    @Test
    void aWakeIsSeenOnceByEachSystemAndMovesNoTurn() {
        Visitor<String> paused = new Visitor<>();
        town.add("a", MEDIUM);
        town.wake("a");
        town.wake("a");
        assertThat(pass(1)).isEqualTo("a 1.0");
        assertThat(pass(1)).isEmpty();
        assertThat(pass(16)).isEqualTo("a 17.0");
        assertThat(paused.pass(town, 2)).isEqualTo("a 2.0");
        assertThat(paused.pass(town, 2)).isEmpty();
    }

    @Test
    void duringAPassOnlyARemovalHoldsAtOnce() {
        List.of("a", "removed", "silenced").forEach(member -> town.add(member, HIGH));
        town.add("woken", OFF);
        pass(1);
        List<String> seen = new ArrayList<>();
        system.pass(town, 1, (member, dt) -> {
            seen.add(member);
            if (member.equals("a")) {
                town.remove("removed");
                town.setLevel("silenced", OFF);
                town.wake("woken");
                town.add("new", HIGH);
            }
        });
        assertThat(seen).containsExactly("a", "silenced").inOrder();
        assertThat(pass(1)).isEqualTo("a 1.0, woken 0.0, new 1.0");
    }

    @Test
    void anAttachedMemberRunsRightAfterWhoeverOwnsIt() {
        town.add("ring", OFF);
        town.add("purse", OFF);
        town.add("thief", HIGH);
        town.add("lord", MEDIUM);
        town.attach("ring", "purse");
        town.attach("purse", "lord");
        assertThat(pass(18)).isEqualTo("thief 18.0, lord 18.0, purse 18.0, ring 18.0");
        pass(2);
        town.attach("purse", "thief");
        assertThat(pass(1)).isEqualTo("thief 1.0, purse 3.0, ring 3.0");
        assertThat(town.countsByLevel()).containsExactly(HIGH, 3, MEDIUM, 1).inOrder();
        assertThat(town.levelOf("purse")).isSameInstanceAs(OFF);
        assertThat(town.ownerOf("purse")).isEqualTo("thief");
        town.remove("thief");
        assertThat(town.ownerOf("purse")).isNull();
        assertThat(pass(1)).isEmpty();
    }

    @Test
    void aLongChainOfOwnersNeedsNoDeepStack() {
        Population<Object> chain = new Population<>();
        Object inner = new Object();
        chain.add(inner, OFF);
        for (int i = 0; i < 100_000; i++) {
            Object outer = new Object();
            chain.add(outer, OFF);
            chain.attach(inner, outer);
            inner = outer;
        }
        chain.setLevel(inner, HIGH);
        int[] runs = {0};
        new Visitor<>().pass(chain, 1, (member, dt) -> runs[0]++);
        assertThat(runs[0]).isEqualTo(100_001);
    }

    @Test
    void spreadMembersShareTheFramesEvenlyForEver() {
        town.addSpread(IntStream.range(0, 108_000).mapToObj(Integer::toString).toList(), MEDIUM);
        for (int frame = 0; frame < 3 * 18 * 60; frame++) {
            int[] runs = {0};
            system.pass(town, 1.0 / 60, (member, dt) -> runs[0]++);
            assertThat(runs[0]).isEqualTo(100);
        }
    }

    @Test
    void theMembersAfterOneThatThrowsWaitAndKeepTheirTime() {
        List.of("a", "bad", "c").forEach(member -> town.add(member, MEDIUM));
        assertThrows(
                ArithmeticException.class,
                () -> system.pass(town, 18, (member, dt) -> {
                    if (member.equals("bad")) {
                        throw new ArithmeticException();
                    }
                }));
        assertThat(pass(1)).isEqualTo("c 19.0");
        assertThat(pass(17)).isEqualTo("a 18.0, bad 18.0, c 17.0");
    }

    @Schedule(Interrupted.class)
    record Interrupted(Workers workers, Population<String> town, Log log) {
        @Phase(UserInput.class)
        @Parallel
        static void visit(@ForEach String member, double dt, Log log) {
            log.add(member + " " + dt);
        }

        @Phase(UserInput.class)
        @Parallel
        @RunIf(method = "failsAtFirst")
        static void neighbour() {}

        static boolean failsAtFirst(FrameTime time) {
            if (time.frame() == 1) {
                throw new ArithmeticException();
            }
            return true;
        }
    }

    @Test
    void aParallelPassThatNeverRanLosesNothing() {
        Log log = new Log();
        Dispatcher game = new PopulationTest_InterruptedDispatcher(new Interrupted(Workers.serial(), town, log));
        town.add("a", MEDIUM);
        assertThrows(ArithmeticException.class, () -> game.frame(18));
        game.frame(1);
        log.expect("a 19.0");
    }

    @Test
    void aPopulationThatIsSwappedOutStandsStill() {
        town.add("a", MEDIUM);
        pass(10);
        assertThat(system.pass(new Population<>(), 100)).isEmpty();
        assertThat(pass(7)).isEmpty();
        assertThat(pass(1)).isEqualTo("a 18.0");
    }

    @Test
    void reportsWhatKeepsItselfAwakeUntilItStops() {
        town.add("restless", OFF);
        town.add("quiet", HIGH);
        town.wake("restless");
        for (int i = 0; i < 5; i++) {
            system.pass(town, 1, (member, dt) -> town.wake("restless"));
        }
        assertThat(town.keptAwake(5)).containsExactly("restless");
        assertThat(town.keptAwake(6)).isEmpty();
        pass(1);
        pass(1);
        assertThat(town.keptAwake(1)).isEmpty();
    }

    @Test
    void membersAreToldApartByIdentity() {
        Population<List<String>> lists = new Population<>();
        lists.add(new ArrayList<>(), HIGH);
        lists.add(new ArrayList<>(), HIGH);
        assertThat(lists.size()).isEqualTo(2);
        assertThat(lists.contains(new ArrayList<>())).isFalse();
    }

    @Test
    void misuseNamesTheFixAndChangesNothing() {
        town.add("a", HIGH);
        assertRefused(() -> town.add("a", LOW), "call setLevel");
        assertRefused(() -> town.addSpread(List.of("b", "a"), LOW), "call setLevel");
        assertRefused(() -> town.add("b", LOW, -1), "The first delay is -1.0");
        assertRefused(() -> town.remove("b"), "Add that very object first");
        assertRefused(() -> town.wake("b"), "Add that very object first");
        assertRefused(() -> town.setLevel("b", LOW), "Add that very object first");
        assertRefused(() -> town.attach("a", "b"), "Add that very object first");
        assertRefused(() -> town.attach("a", "a"), "Choose another owner");
        assertRefused(() -> town.keptAwake(0), "Give 1 or more");
        assertRefused(() -> ProcessingLevel.every(0), "Give at least");
        assertThat(town.members()).containsExactly("a");
        assertThat(pass(120)).isEqualTo("a 120.0");
    }

    record Alarm(boolean spreads) {}

    @Schedule(Watch.class)
    record Watch(Population<String> town, Log log) {
        @RunOn(Alarm.class)
        static void alert(@ForEach String member, Alarm alarm, Events<Alarm> alarms, double dt, Log log) {
            if (alarm.spreads()) {
                alarms.fire(new Alarm(false));
            }
            log.add(member + " " + dt);
        }
    }

    @Test
    void aSystemCannotBeginAPassInsideItsOwn() {
        Log log = new Log();
        var game = new PopulationTest_WatchDispatcher(new Watch(town, log));
        town.add("a", HIGH);
        assertThat(assertThrows(IllegalStateException.class, () -> game.fire(new Alarm(true), 1)))
                .hasMessageThat()
                .contains("Watch.alert was called again");
        game.fire(new Alarm(false), 1);
        log.expect("a 1.0");
    }

    @Test
    void aParallelSectionCannotChangeIt() {
        town.add("a", HIGH);
        town.add("b", OFF);
        List<Runnable> changes = List.of(
                () -> town.add("c", HIGH),
                () -> town.addSpread(List.of("c"), HIGH),
                () -> town.remove("a"),
                () -> town.setLevel("a", OFF),
                () -> town.wake("b"),
                () -> town.attach("b", "a"),
                () -> town.detach("b"));
        for (Runnable change : changes) {
            assertThat(assertThrows(
                            IllegalStateException.class, () -> Workers.serial().forRange(0, 1, i -> change.run())))
                    .hasMessageThat()
                    .contains("Deferred");
        }
        assertThat(pass(1)).isEqualTo("a 1.0");
    }

    @Test
    void levelsAreValues() {
        assertThat(ProcessingLevel.every(18)).isSameInstanceAs(MEDIUM);
        assertThat(Set.of(ProcessingLevel.every(5))).contains(ProcessingLevel.every(5));
        assertThat(List.of(HIGH, ProcessingLevel.every(5), LOW, OFF).toString())
                .isEqualTo("[HIGH, every 5.0 s, LOW, OFF]");
    }

    @Test
    void boxedNumbersAreToldApartByValue() {
        Population<Object> ids = new Population<>();
        Supplier<List<Object>> boxes = () -> List.of(1000, 1000L, (short) 1000, 1000f, 1000.0);
        boxes.get().forEach(id -> ids.add(id, OFF));
        boxes.get().forEach(id -> assertRefused(() -> ids.add(id, HIGH), "call setLevel"));
        ids.wake(1000L);
        assertThat(new Visitor<>().pass(ids, 1)).isEqualTo("1000 0.0");
        boxes.get().forEach(ids::remove);
        assertThat(ids.size()).isEqualTo(0);
    }

    @Schedule(Server.class)
    record Server(Workers workers, Population<String> lobby, List<Runnable> rooms) {
        @Parallel
        static void tick(@ForEach Runnable room) {
            room.run();
        }

        @Phase(UserInput.class)
        static void count(Population<String> lobby) {}
    }

    @Test
    void aRoomIsRefusedAPopulationOfItsServersThatNoLoopWalks() {
        Population<String> own = new Population<>();
        own.add("host", HIGH);
        Runnable room = () -> system.pass(own, 1, (host, dt) -> {
            own.add("guest", OFF);
            assertThrows(IllegalStateException.class, () -> town.add("guest", OFF));
        });
        new PopulationTest_ServerDispatcher(new Server(Workers.serial(), town, List.of(room))).frame(1);
        assertThat(own.members()).containsExactly("host", "guest");
        assertThat(town.members()).isEmpty();
    }
}
