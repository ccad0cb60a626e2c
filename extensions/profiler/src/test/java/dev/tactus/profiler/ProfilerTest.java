package dev.tactus.profiler;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.phases.Draw;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.Workers;
import org.junit.jupiter.api.Test;

class ProfilerTest {
    private final Shop shop = new Shop();
    private final ShopDispatcher game = new ShopDispatcher(shop);
    private final Profiler profiler = Profiler.attach(game, shop.time);

    private void frames(int count) {
        for (int i = 0; i < count; i++) {
            game.frame(0.01);
        }
    }

    @Test
    void theTableLeavesHandlersOutOfTheirCallerAndSumsChunks() {
        frames(4);
        // The JVM allocates a little whenever it links or compiles code.
        assertThat(profiler.table().replaceAll(" +[\\d.]+ K?B\n", "\n")).isEqualTo("""
                system         calls       mean        p99        max  bytes/call
                Shop.draw          4    2.00 ms    2.00 ms    2.00 ms
                Shop.serve         4   100.0 us   100.0 us   100.0 us
                Shop.count         4    30.0 us    30.0 us    30.0 us
                Shop.ring          4     7.0 us     7.0 us     7.0 us
                """);
    }

    @Schedule(instrument = true)
    record Alarm(ManualTime time, Workers workers) {
        @Phase(Update.class)
        static void raise(ManualTime time, Events<String> alarms) {
            time.work(3);
            alarms.fire("fire");
            time.work(2);
        }

        @RunOn(String.class)
        @Parallel
        static void flee(ManualTime time) {
            time.work(400);
        }
    }

    @Test
    void aSenderIsNotChargedForAParallelHandler() {
        ManualTime time = new ManualTime();
        var alarm = new ProfilerTest_AlarmDispatcher(new Alarm(time, Workers.serial()));
        Profiler measured = Profiler.attach(alarm, time);
        alarm.frame(0.01);
        assertThat(measured.timings().stream().map(Timing::totalNanos))
                .containsExactly(400_000L, 5_000L)
                .inOrder();
    }

    @Schedule(instrument = true)
    record Bells(ManualTime time) {
        @Phase(Update.class)
        static void ring(ManualTime time, Events<String> peals) {
            peals.fire("ding");
            time.work(700);
            peals.fire("dong");
        }

        @RunOn(String.class)
        static void hear(ManualTime time) {
            time.work(1);
        }
    }

    @Test
    void whatRunsBetweenTwoHandlersIsChargedToNeither() {
        var bells = new ProfilerTest_BellsDispatcher(new Bells(shop.time));
        Profiler measured = Profiler.attach(bells, shop.time);
        bells.frame(0.01);
        measured.reset();
        bells.frame(0.01);
        bells.fire("one");
        shop.time.work(900);
        bells.fire("two");

        assertThat(measured.timings().stream().map(Timing::totalNanos)).containsExactly(700_000L, 4_000L);
    }

    @Test
    void oneSpikeInTwoHundredCallsIsTheMaximumButNotTheP99() {
        frames(199);
        shop.serveMicros = 20_100;
        frames(1);
        Timing serve = profiler.timings().get(1);
        assertThat(serve.system()).isEqualTo("dev.tactus.profiler.Shop.serve");
        assertThat(serve.meanNanos()).isEqualTo(200_000.0);
        assertThat(serve.p99Nanos()).isWithin(3_500).of(103_500);
        assertThat(serve.maxNanos()).isEqualTo(20_100_000);
    }

    @Test
    void theBudgetReportNamesWhatCostMost() {
        profiler.setBudget(0.005);
        shop.serveMicros = 9_000;
        frames(1);
        shop.serveMicros = 100;
        frames(2);
        assertThat(reportWithoutTheCollector()).isEqualTo("""
                1 of 3 frames ran over 5.00 ms.
                frame 1 took 11.04 ms: Shop.serve 9.00 ms, Shop.draw 2.00 ms, Shop.count 30.0 us
                """);
    }

    @Test
    void aFrameInPartsEndsWithItsLastPartAndNotWithTheWaitForTheNext() {
        profiler.setBudget(0.001);
        game.beginFrame(0.01);
        game.run(Draw.class);
        shop.time.work(14_000);
        game.beginFrame(0.01);
        assertThat(profiler.slowFrames().get(0).nanos()).isEqualTo(2_000_000);
    }

    @Test
    void timeThatNoSystemTookIsReportedAsSuch() {
        game.beginFrame(0.01);
        shop.time.work(30_000);
        game.run(Draw.class);
        game.beginFrame(0.01);
        assertThat(profiler.slowFrames().get(0).outsideNanos()).isEqualTo(30_000_000);
        assertThat(profiler.budgetReport()).endsWith(": Shop.draw 2.00 ms, 30.00 ms outside systems\n");
    }

    private void framesBetweenWaits(int count) {
        for (int i = 0; i < count; i++) {
            frames(1);
            shop.time.work(20_000);
        }
    }

    private String reportWithoutTheCollector() {
        return profiler.budgetReport().replaceAll(", with .* collection", "");
    }

    @Test
    void aStallBetweenFramesIsReportedAndASteadyWaitIsNot() {
        framesBetweenWaits(5);
        assertThat(profiler.budgetReport()).isEqualTo("0 of 5 frames ran over 16.67 ms.\n");

        shop.time.work(30_000);
        framesBetweenWaits(2);
        assertThat(reportWithoutTheCollector())
                .endsWith("\nThe longest gap between frames came before frame 6, and took 50.00 ms\n");

        profiler.reset();
        framesBetweenWaits(3);
        assertThat(profiler.budgetReport()).doesNotContain("gap");
    }

    @Test
    void aStallNamesTheHandlerThatTheHostFired() {
        framesBetweenWaits(5);
        shop.ringMicros = 40_000;
        game.fire(Shop.SALE);
        shop.ringMicros = 7;
        frames(1);

        assertThat(reportWithoutTheCollector()).endsWith("before frame 6, and took 60.00 ms: Shop.ring 40.00 ms\n");
    }

    @Test
    void onlyTheLatestSlowFramesAreKept() {
        profiler.setBudget(0.001);
        frames(100);
        assertThat(profiler.slowFrames()).hasSize(64);
        assertThat(profiler.slowFrames().get(0).frame()).isEqualTo(37);
        assertThat(profiler.budgetReport()).startsWith("100 of 100 frames");
    }

    @Test
    void resetForgetsAndCloseStops() {
        frames(3);
        profiler.reset();
        frames(2);
        profiler.close();
        frames(5);
        assertThat(profiler.timings().get(0).calls()).isEqualTo(2);
    }

    @Test
    void aBudgetMustBeAboveZero() {
        for (double seconds : new double[] {0, -1, Double.NaN}) {
            assertThat(assertThrows(IllegalArgumentException.class, () -> profiler.setBudget(seconds)))
                    .hasMessageThat()
                    .contains("above zero");
        }
    }

    @Test
    void aSteadyFrameAllocatesNothingEvenOverBudgetAndTraced() {
        profiler.setBudget(0.001);
        Trace.attach(game, 100, shop.time);
        var threads = (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 100 && least > 0; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            frames(200);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isEqualTo(0);
    }
}
