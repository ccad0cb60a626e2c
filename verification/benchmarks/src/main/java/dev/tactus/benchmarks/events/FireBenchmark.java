package dev.tactus.benchmarks.events;

import com.badlogic.gdx.ai.msg.MessageDispatcher;
import com.google.common.eventbus.AllowConcurrentEvents;
import com.google.common.eventbus.EventBus;
import com.google.common.eventbus.Subscribe;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.benchmarks.suite.Baseline;
import dev.tactus.benchmarks.suite.Work;
import dev.tactus.runtime.Workers;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One event, made beforehand, to one handler that adds up a number in it. */
@Work("one event, one handler")
@State(Scope.Thread)
public class FireBenchmark {
    private static final int SCORED = 1;

    final Score score = new Score();
    private final Scored event = new Scored(3);
    private final FireBenchmark_GameDispatcher dispatcher = new FireBenchmark_GameDispatcher(new Game(score));
    private final EventBus bus = new EventBus();
    private final MessageDispatcher messages = new MessageDispatcher();

    record Scored(int points) {}

    static final class Score {
        long total;

        @Subscribe
        @AllowConcurrentEvents
        void add(Scored event) {
            total += event.points();
        }
    }

    @Schedule(Game.class)
    record Game(Score score) {
        @RunOn(Scored.class)
        static void count(Scored event, Score score) {
            score.add(event);
        }
    }

    /** Once a program has run a section, each fire has to ask whether it comes from inside one. */
    @State(Scope.Thread)
    public static class SectionHasRun {
        @Setup
        public void setUp() {
            Workers.serial().forRange(0, 1, index -> {});
        }
    }

    @Setup
    public void subscribe() {
        bus.register(score);
        messages.addListener(
                telegram -> {
                    score.add((Scored) telegram.extraInfo);
                    return true;
                },
                SCORED);
    }

    @Benchmark
    @Baseline
    public void directCall() {
        Game.count(event, score);
    }

    @Benchmark
    public void tactus() {
        dispatcher.fire(event);
    }

    @Benchmark
    public void tactusInAGameWithSections(SectionHasRun sections) {
        dispatcher.fire(event);
    }

    @Benchmark
    public void guava() {
        bus.post(event);
    }

    @Benchmark
    public void libgdx() {
        messages.dispatchMessage(SCORED, event);
    }
}
