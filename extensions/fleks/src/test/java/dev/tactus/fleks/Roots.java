package dev.tactus.fleks;

import dev.tactus.ErrorPolicy;
import dev.tactus.Phase;
import dev.tactus.Rate;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.SystemBundle;
import dev.tactus.phases.Physics;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Workers;

/** The schedules of the tests. They are in Java, so that this module's build needs no second annotation processor. */
public final class Roots {
    private Roots() {}

    static final class Handler {
        private Handler() {}

        @RunOn(Ping.class)
        static void handle(Ping ping, RandomGame game) {
            game.handle(ping);
        }
    }

    @Schedule(Handler.class)
    record None(ScheduledWorld world, RandomGame game, Workers workers) {}

    @Schedule({Handler.class, B.class, D.class})
    record Some(ScheduledWorld world, RandomGame game, Workers workers) {}

    @Schedule({Handler.class, A.class, B.class, C.class, D.class, Cooling.class})
    record All(ScheduledWorld world, RandomGame game, Workers workers) {}

    @SystemBundle(Stepped.class)
    @Phase(Physics.class)
    interface Motion {}

    @Schedule(value = Motion.class, rates = @Rate(of = Physics.class, hz = 8), onError = ErrorPolicy.CONTINUE)
    record Stepping(ScheduledWorld world) {}

    public static Dispatcher stepping(ScheduledWorld world) {
        return new Roots_SteppingDispatcher(new Stepping(world));
    }

    public static Dispatcher listing(int which, RandomGame game, Workers workers) {
        ScheduledWorld world = new ScheduledWorld(game.getWorld());
        if (which == 0) {
            var none = new Roots_NoneDispatcher(new None(world, game, workers));
            game.setFire(none::fire);
            return none;
        }
        if (which == 1) {
            var some = new Roots_SomeDispatcher(new Some(world, game, workers));
            game.setFire(some::fire);
            return some;
        }
        var all = new Roots_AllDispatcher(new All(world, game, workers));
        game.setFire(all::fire);
        return all;
    }
}
