package dev.tactus.fleks;

import dev.tactus.ErrorPolicy;
import dev.tactus.Phase;
import dev.tactus.Rate;
import dev.tactus.Schedule;
import dev.tactus.SystemBundle;
import dev.tactus.phases.Physics;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Workers;
import dev.tactus.runtime.save.SaveableDispatcher;

/** The schedules of the tests. They are in Java, so that this module's build needs no second annotation processor. */
public final class Roots {
    private Roots() {}

    @SystemBundle(Stepped.class)
    @Phase(Physics.class)
    interface Motion {}

    @Schedule(value = Motion.class, rates = @Rate(of = Physics.class, hz = 8), onError = ErrorPolicy.CONTINUE)
    record Stepping(ScheduledWorld world) {}

    public static Dispatcher stepping(ScheduledWorld world) {
        return new Roots_SteppingDispatcher(new Stepping(world));
    }

    @SystemBundle(Body.class)
    @Phase(Physics.class)
    interface Bodies {}

    @Schedule(value = Bodies.class, rates = @Rate(of = Physics.class, hz = 8))
    record Stepper(ScheduledWorld world) {}

    public static Dispatcher fixed(ScheduledWorld world) {
        return new Roots_StepperDispatcher(new Stepper(world));
    }

    @Schedule(Stepped.class)
    record Spreading(ScheduledWorld world, Workers workers) {}

    public static Dispatcher spreading(ScheduledWorld world, Workers workers) {
        return new Roots_SpreadingDispatcher(new Spreading(world, workers));
    }

    @Schedule(value = Counting.class, saveable = true, unsaved = ScheduledWorld.class)
    record Saving(ScheduledWorld world) {}

    public static SaveableDispatcher saving(ScheduledWorld world) {
        return new Roots_SavingDispatcher(new Saving(world));
    }
}
