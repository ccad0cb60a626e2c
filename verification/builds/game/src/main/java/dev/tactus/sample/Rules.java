package dev.tactus.sample;

import dev.tactus.After;
import dev.tactus.Around;
import dev.tactus.Every;
import dev.tactus.ForEach;
import dev.tactus.InState;
import dev.tactus.OnEnter;
import dev.tactus.Phase;
import dev.tactus.RunIf;
import dev.tactus.RunOn;
import dev.tactus.phases.Physics;
import dev.tactus.phases.PostPhysics;
import dev.tactus.phases.Shutdown;
import dev.tactus.phases.Startup;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.Invocation;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;
import dev.tactus.runtime.Tasks;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** The systems that run on the frame's thread. */
final class Rules implements AutoCloseable {
    private final List<String> log;

    Rules(List<String> log) {
        this.log = log;
    }

    @Phase(Startup.class)
    void start(Tasks tasks, Population<StringBuilder> town) {
        tasks.delay(0.15, () -> log.add("delayed"));
        town.add(new StringBuilder("baker"), ProcessingLevel.every(0.2));
    }

    @Phase(Physics.class)
    void step(Events<Hit> hits, FrameTime time) {
        log.add("step");
        if (time.frame() == 2) {
            hits.fire(new Hit(2));
        }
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
        log.add("flush");
    }

    @InState(Screen.Playing.class)
    @After(method = "save")
    void visit(@ForEach StringBuilder citizen) {
        log.add("visit " + citizen);
    }

    @Every(frames = 3)
    @RunIf(method = "dirty")
    void save() throws IOException {
        if (dirty()) {
            throw new IOException("disk");
        }
    }

    boolean dirty() {
        return !log.isEmpty();
    }

    @OnEnter(Screen.Over.class)
    void lose() {
        log.add("over");
    }

    @Phase(Shutdown.class)
    void stop(AtomicInteger drawn) {
        log.add("drawn " + drawn);
    }

    @Override
    public void close() {
        log.add("closed");
    }
}
