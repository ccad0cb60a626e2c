package dev.tactus.ownloop;

import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.fleks.ScheduledWorld;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Workers;

/** The schedules of the random games. They are in Java, so that this module's build needs no second annotation processor. */
public final class Listings {
    private Listings() {}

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

    @Schedule({Handler.class, A.class, B.class, C.class, D.class, Cooling.class, Sensing.class})
    record All(ScheduledWorld world, RandomGame game, Workers workers) {}

    public static Dispatcher of(int which, RandomGame game, Workers workers) {
        ScheduledWorld world = new ScheduledWorld(game.getWorld());
        if (which == 0) {
            var none = new Listings_NoneDispatcher(new None(world, game, workers));
            game.setFire(none::fire);
            return none;
        }
        if (which == 1) {
            var some = new Listings_SomeDispatcher(new Some(world, game, workers));
            game.setFire(some::fire);
            return some;
        }
        var all = new Listings_AllDispatcher(new All(world, game, workers));
        game.setFire(all::fire);
        return all;
    }
}
