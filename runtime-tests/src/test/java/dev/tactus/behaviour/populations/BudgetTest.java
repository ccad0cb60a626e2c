package dev.tactus.behaviour.populations;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.runtime.ProcessingLevel.HIGH;
import static dev.tactus.runtime.ProcessingLevel.OFF;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.Budget;
import dev.tactus.ForEach;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.Schedule;
import dev.tactus.behaviour.Log;
import dev.tactus.behaviour.Visitor;
import dev.tactus.phases.UserInput;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;
import dev.tactus.runtime.TimeSource;
import dev.tactus.runtime.Workers;
import java.util.List;
import org.junit.jupiter.api.Test;

final class BudgetTest {
    private final Population<String> town = new Population<>();
    private final Visitor<String> five = Visitor.budgeted();
    private final Log log = new Log();

    private void add(ProcessingLevel level, String names) {
        List.of(names.split("")).forEach(name -> town.add(name.intern(), level));
    }

    @Test
    void thoseDueLongestRunInTheOrderOfAddingWithTheirTrueDt() {
        add(HIGH, "abcdefg");
        assertThat(five.pass(town, 1)).isEqualTo("a 1.0, b 1.0, c 1.0, d 1.0, e 1.0");
        assertThat(five.pass(town, 1)).isEqualTo("a 1.0, b 1.0, c 1.0, f 2.0, g 2.0");
        assertThat(five.pass(town, 1)).isEqualTo("a 1.0, b 1.0, c 1.0, d 2.0, e 2.0");
    }

    @Test
    void noneStarvesWhileTheClockStandsStill() {
        add(HIGH, "abcdefghij");
        for (int round = 0; round < 3; round++) {
            assertThat(five.pass(town, 0)).isEqualTo("a 0.0, b 0.0, c 0.0, d 0.0, e 0.0");
            assertThat(five.pass(town, 0)).isEqualTo("f 0.0, g 0.0, h 0.0, i 0.0, j 0.0");
        }
    }

    @Test
    void membersThatKeepThemselvesAwakeStarveNoOther() {
        add(OFF, "abcde");
        town.members().forEach(town::wake);
        town.add("f", ProcessingLevel.every(1.5));
        for (int pass = 0; pass < 3; pass++) {
            five.pass(town, 1, (member, dt) -> {
                town.wake(member);
                log.add(member);
            });
        }
        assertThat(log.take()).contains("f");
    }

    @Test
    void anOwnerWithAllThatItHoldsCountsAsOne() {
        add(HIGH, "abcdefgh");
        town.attach("g", "a");
        town.attach("h", "g");
        assertThat(five.pass(town, 1)).isEqualTo("a 1.0, g 1.0, h 1.0, b 1.0, c 1.0, d 1.0, e 1.0");
    }

    @Schedule(Shared.class)
    record Shared(Workers workers, Population<String> town, Log log) {
        @Phase(UserInput.class)
        @Parallel
        @Budget(members = 2)
        static void visit(@ForEach String member, double dt, Log log) {
            log.add(member + " " + dt);
        }
    }

    @Test
    void aParallelSystemHasABudgetOfMembers() {
        add(HIGH, "abc");
        Dispatcher game = new BudgetTest_SharedDispatcher(new Shared(Workers.serial(), town, log));
        game.frame(1);
        game.frame(1);
        log.expect("a 1.0", "b 1.0", "a 1.0", "c 2.0");
    }

    static final class Watch implements TimeSource {
        // Only differences count.
        long nanos = Long.MAX_VALUE - 1_500_000;
        long cost = 1_000_000;

        @Override
        public long nanoTime() {
            return nanos;
        }

        @Override
        public void waitUntil(long deadline) {
            nanos = deadline;
        }
    }

    @Schedule(Timed.class)
    record Timed(Watch watch, Population<String> town, Log log) {
        @Phase(UserInput.class)
        @Budget(seconds = 0.002)
        static void visit(@ForEach String member, double dt, Watch watch, Log log) {
            watch.nanos += watch.cost;
            log.add(member + " " + dt);
            if (member.equals("!")) {
                throw new ArithmeticException();
            }
        }
    }

    private final Watch watch = new Watch();
    private final Dispatcher timed = new BudgetTest_TimedDispatcher(new Timed(watch, town, log));

    @Test
    void aBudgetOfSecondsBeginsWithThoseDueLongestAndEndsWhenItIsSpent() {
        add(HIGH, "abc");
        timed.frame(1);
        log.expect("a 1.0", "b 1.0");
        timed.frame(1);
        log.expect("c 2.0", "a 1.0");
    }

    @Test
    void oneFamilyRunsWholeHoweverLongItTakes() {
        add(HIGH, "abc");
        town.attach("c", "a");
        watch.cost = 1_000_000_000;
        timed.frame(1);
        log.expect("a 1.0", "c 1.0");
        timed.frame(1);
        log.expect("b 2.0");
    }

    @Test
    void withTimeToSpareEachRunsOnce() {
        add(HIGH, "abc");
        watch.cost = 0;
        timed.frame(0);
        timed.frame(0);
        log.expect("a 0.0", "b 0.0", "c 0.0", "a 0.0", "b 0.0", "c 0.0");
    }

    @Test
    void aMemberThatAlwaysThrowsStarvesNoOther() {
        add(HIGH, "!a");
        assertThrows(ArithmeticException.class, () -> timed.frame(1));
        assertThrows(ArithmeticException.class, () -> timed.frame(1));
        log.expect("! 1.0", "a 2.0", "! 1.0");
    }

    @Schedule(Real.class)
    record Real(Population<String> town, Log log) {
        @Phase(UserInput.class)
        @Budget(seconds = 1e-9)
        static void visit(@ForEach String member, Log log) {
            log.add(member);
            long start = System.nanoTime();
            while (System.nanoTime() == start) {
                Thread.onSpinWait();
            }
        }
    }

    @Test
    void aRootWithNoTimeSourceGoesByTheSystemsTime() {
        add(HIGH, "ab");
        new BudgetTest_RealDispatcher(new Real(town, log)).frame(1);
        log.expect("a");
    }
}
