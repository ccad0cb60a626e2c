package demo.game;

import dev.tactus.Around;
import dev.tactus.Budget;
import dev.tactus.Every;
import dev.tactus.ForEach;
import dev.tactus.From;
import dev.tactus.InState;
import dev.tactus.Phase;
import dev.tactus.RunIf;
import dev.tactus.RunOn;
import dev.tactus.phases.Physics;
import dev.tactus.phases.PostPhysics;
import dev.tactus.phases.PostUpdate;
import dev.tactus.phases.Shutdown;
import dev.tactus.phases.Startup;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.Invocation;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;
import dev.tactus.runtime.Tasks;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** The systems that run on the frame's thread. */
final class Rules implements AutoCloseable {
    static final class Hit {
        final int damage;

        Hit(int damage) {
            this.damage = damage;
        }
    }

    private final List<String> log;

    Rules(List<String> log) {
        this.log = log;
    }

    @Phase(Startup.class)
    void start(Tasks tasks, Population<String> town, Events<Hit> hits) {
        tasks.setBudget(Double.POSITIVE_INFINITY);
        tasks.delay(0.15, () -> log.add("delayed"));
        tasks.async(Runnable::run, () -> "map", name -> log.add("loaded " + name));
        hits.postAfter(0.35, new Hit(2));
        town.addSpread(Arrays.asList("baker", "smith", "miller"), ProcessingLevel.every(0.2));
        town.add("dog", ProcessingLevel.OFF);
        town.attach("dog", "smith");
    }

    @Phase(Physics.class)
    void step(double dt) {
        log.add("step " + Game.micros(dt));
    }

    @RunOn(Hit.class)
    void flash(Hit hit) {
        log.add("flash " + hit.damage);
    }

    @RunOn(Hit.class)
    @Phase(PostPhysics.class)
    void hurt(Hit hit) {
        log.add("hurt " + hit.damage);
    }

    @Around(PostPhysics.class)
    void flush(Invocation call) {
        call.proceed();
        log.add("flush " + call.system());
    }

    @Phase(PostUpdate.class)
    @InState(Screens.Playing.class)
    @Budget(members = 2)
    void visit(@ForEach @From("town") String citizen, double dt) {
        log.add("visit " + citizen + " " + Game.micros(dt));
    }

    @Every(frames = 3, offset = 1)
    @RunIf(method = "dirty")
    void store() throws IOException {
        throw new IOException("disk");
    }

    boolean dirty() {
        return !log.isEmpty();
    }

    @Phase(Shutdown.class)
    void stop(Population<String> town) {
        log.add("left " + town.members());
    }

    @Override
    public void close() {
        log.add("closed");
    }
}
