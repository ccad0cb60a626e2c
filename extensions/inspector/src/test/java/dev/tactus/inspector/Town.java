package dev.tactus.inspector;

import dev.tactus.FixedStep;
import dev.tactus.InState;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.States;
import dev.tactus.Toggle;
import dev.tactus.phases.Draw;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Tasks;
import dev.tactus.runtime.Workers;
import java.util.function.Consumer;

/** A game with one of everything that the inspector shows. Each system hands its name to {@link #work}. */
@Schedule(
        value = {Town.Sky.class, Town.Night.class},
        open = Update.class,
        instrument = true)
final class Town {
    @States({Day.class, Night.class})
    interface Sky {}

    interface Day extends Sky {}

    @States({Dusk.class, Midnight.class})
    interface Night extends Sky {}

    interface Dusk extends Night {}

    interface Midnight extends Night {}

    final Workers workers;
    Consumer<String> work = name -> {};

    Town(Workers workers) {
        this.workers = workers;
    }

    @Phase(Draw.class)
    void draw() {
        work.accept("draw");
    }

    @Phase(Update.class)
    void bake(Tasks tasks) {
        work.accept("bake");
    }

    @Phase(Update.class)
    @Toggle
    void sell() {
        work.accept("sell");
    }

    @Phase(Update.class)
    @InState(Night.class)
    void sleep() {
        work.accept("sleep");
    }

    @Phase(Update.class)
    @FixedStep(hz = 1_000, maxSteps = 1)
    void tick() {}

    @Phase(Update.class)
    @RunOn(String.class)
    void read(String letter) {
        work.accept("read");
    }

    @Phase(Update.class)
    @Parallel
    static void count(Consumer<String> work) {
        work.accept("count");
    }

    @RunOn(Integer.class)
    void ring() {
        work.accept("ring");
    }
}
