package harbour;

import dev.tactus.After;
import dev.tactus.Every;
import dev.tactus.FixedStep;
import dev.tactus.ForEach;
import dev.tactus.InState;
import dev.tactus.OnEnter;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.RunIf;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.States;
import dev.tactus.Toggle;
import dev.tactus.inspector.ClockedInspector;
import dev.tactus.phases.Draw;
import dev.tactus.phases.PostUpdate;
import dev.tactus.phases.RenderStep;
import dev.tactus.phases.Update;
import dev.tactus.phases.UserInput;
import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.Tasks;
import dev.tactus.runtime.Workers;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** A game with one of each thing that the inspector shows. Its fields tell a test what has run. */
@Schedule(value = Harbour.Tide.class, open = RenderStep.class, instrument = true)
final class Harbour {
    @States({High.class, Low.class})
    interface Tide {}

    interface High extends Tide {}

    interface Low extends Tide {}

    record Cargo() {}

    static final class Ship {
        volatile long voyageNanos;
    }

    final Workers workers = Workers.of(2);
    final List<Ship> ships = List.of(new Ship(), new Ship());

    volatile int opened;
    volatile int moored;
    volatile int painted;
    volatile int littered;
    volatile int dredged;
    volatile float lastDt;
    volatile byte[] litter;
    volatile boolean isHung;

    /** What the next call of {@code tow} does. */
    volatile Consumer<Deferred> mishap = later -> {};

    /** How long the next call of {@code isCalm} takes. */
    volatile int forecastSeconds;

    @Phase(UserInput.class)
    void open() {
        opened++;
    }

    /** Ties up <img src=x>, and says {@code <img src=y>}. */
    @Phase(Update.class)
    void moor(float dt) {
        moored++;
        lastDt = dt;
    }

    @After(method = "moor")
    @RunIf(method = "isCalm")
    void tow(Deferred later) {
        Consumer<Deferred> next = mishap;
        mishap = unused -> {};
        next.accept(later);
    }

    boolean isCalm() {
        ClockedInspector.pass(forecastSeconds);
        forecastSeconds = 0;
        return true;
    }

    @Phase(PostUpdate.class)
    @Parallel
    static void sail(@ForEach Ship ship) {
        sleep(ship.voyageNanos);
    }

    @Phase(Update.class)
    @Toggle
    void litter() {
        littered++;
        litter = new byte[50_000];
    }

    @Phase(Update.class)
    @InState(Low.class)
    void dredge() {
        dredged++;
    }

    @Phase(Update.class)
    @FixedStep(hz = 600, maxSteps = 1)
    void pump() {}

    @Phase(Update.class)
    @RunOn(Cargo.class)
    @Every(seconds = 1e6)
    void unload() {}

    @Phase(Draw.class)
    void paint() {
        painted++;
    }

    @OnEnter(High.class)
    static void flood(Tasks tasks, Events<Cargo> cargo) {
        tasks.whileIn(High.class).delay(1e6, () -> {});
        for (int i = 0; i < 3; i++) {
            cargo.fire(new Cargo());
        }
    }

    static void sleep(long nanos) {
        long end = System.nanoTime() + nanos;
        while (System.nanoTime() < end) {
            LockSupport.parkNanos(end - System.nanoTime());
        }
    }

    void waitForTheBridge(CountDownLatch bridge) {
        isHung = true;
        ClockedInspector.pass(2);
        try {
            bridge.await();
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
