package dev.tactus.behaviour;

import static dev.tactus.ErrorPolicy.CONTINUE;
import static dev.tactus.ErrorPolicy.DISABLE;
import static dev.tactus.ErrorPolicy.PROPAGATE;

import dev.tactus.ErrorPolicy;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.phases.Startup;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Tasks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A game that hands its {@code Tasks} to a test, with no budget, and logs each string that is fired. */
public final class TaskGame {
    static final class Systems {
        @Phase(Startup.class)
        static void start(Tasks tasks, TaskGame game) {
            tasks.setBudget(Double.POSITIVE_INFINITY);
            game.tasks = tasks;
        }

        @RunOn(String.class)
        static void hear(String event, TaskGame game) {
            game.log.add(event);
        }
    }

    @Schedule(Systems.class)
    record Propagating(TaskGame game) {}

    @Schedule(value = Systems.class, onError = CONTINUE)
    record Continuing(TaskGame game) {}

    @Schedule(value = Systems.class, onError = DISABLE)
    record Disabling(TaskGame game) {}

    public final List<Object> log = new ArrayList<>();
    public final Dispatcher dispatcher;
    private final Consumer<String> events;
    public Tasks tasks;

    public TaskGame() {
        this(PROPAGATE);
    }

    public TaskGame(ErrorPolicy policy) {
        switch (policy) {
            case PROPAGATE -> {
                var game = new TaskGame_PropagatingDispatcher(new Propagating(this));
                dispatcher = game;
                events = game::fire;
            }
            case CONTINUE -> {
                var game = new TaskGame_ContinuingDispatcher(new Continuing(this));
                dispatcher = game;
                events = game::fire;
            }
            default -> {
                var game = new TaskGame_DisablingDispatcher(new Disabling(this));
                dispatcher = game;
                events = game::fire;
            }
        }
        fire("runs start-up, and no frame");
        log.clear();
    }

    public void fire(String event) {
        events.accept(event);
    }

    public Runnable logs(Object entry) {
        return () -> log.add(entry);
    }

    /** Runs a frame, and returns what was logged since the last. */
    public List<Object> step(double dt) {
        dispatcher.frame(dt);
        List<Object> entries = List.copyOf(log);
        log.clear();
        return entries;
    }
}
