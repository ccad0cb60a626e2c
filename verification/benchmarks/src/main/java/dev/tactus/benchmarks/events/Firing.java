package dev.tactus.benchmarks.events;

import com.badlogic.gdx.ai.msg.MessageDispatcher;
import com.google.common.eventbus.AllowConcurrentEvents;
import com.google.common.eventbus.EventBus;
import com.google.common.eventbus.Subscribe;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.benchmarks.suite.Comparison;
import dev.tactus.benchmarks.suite.Comparison.Tempo;

/** One event, made beforehand, to one handler that adds up a number in it. */
public final class Firing {
    private static final int SCORED = 1;

    final Score score = new Score();
    private final Scored event = new Scored(3);
    private final Firing_GameDispatcher dispatcher = new Firing_GameDispatcher(new Game(score));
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

    private Firing() {
        bus.register(score);
        messages.addListener(
                telegram -> {
                    score.add((Scored) telegram.extraInfo);
                    return true;
                },
                SCORED);
    }

    public static Comparison<Firing> comparison() {
        return Comparison.of("one event, one handler", Tempo.HOT, Firing::new)
                .with("direct call", firing -> Game.count(firing.event, firing.score))
                .with("Tactus", firing -> firing.dispatcher.fire(firing.event))
                .with("libGDX MessageDispatcher", firing -> firing.messages.dispatchMessage(SCORED, firing.event))
                .with("Guava EventBus", firing -> firing.bus.post(firing.event));
    }
}
