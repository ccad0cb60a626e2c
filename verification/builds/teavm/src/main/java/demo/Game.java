package demo;

import dev.tactus.FixedStep;
import dev.tactus.ForEach;
import dev.tactus.OnEnter;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.States;
import dev.tactus.Toggle;
import dev.tactus.phases.PostUpdate;
import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;
import dev.tactus.runtime.Tasks;

/** All that a browser can run: everything but other threads. */
@Schedule
public record Game(Population<String> town) {
    @States(Playing.class)
    interface Screen {}

    interface Playing extends Screen {}

    @OnEnter(Playing.class)
    void start(Tasks tasks) {
        town.add("baker", ProcessingLevel.every(0.2));
        tasks.delay(0.05, () -> System.out.println("delayed"));
    }

    @Toggle
    void visit(@ForEach String citizen, Events<String> greetings, Deferred deferred) {
        deferred.add(() -> greetings.fire(citizen));
    }

    @RunOn(String.class)
    @Phase(PostUpdate.class)
    void greet(String name) {
        System.out.println("hello " + name);
    }

    @FixedStep(hz = 5)
    void step() {
        System.out.println("step");
    }

    public static void main(String[] args) {
        try (GameDispatcher game = new GameDispatcher(new Game(new Population<>()))) {
            game.post("stranger");
            game.frame(0.1);
            game.frame(0.1);
        }
    }
}
