package dev.tactus.benchmarks.dispatch;

import dev.tactus.benchmarks.contenders.Scheduler;
import dev.tactus.benchmarks.contenders.Updatable;
import dev.tactus.benchmarks.suite.Comparison;
import dev.tactus.benchmarks.suite.Comparison.Tempo;
import dev.tactus.inspector.Inspector;
import dev.tactus.profiler.Profiler;
import dev.tactus.runtime.Instrumented;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.Proxy;
import java.util.function.Supplier;

/** What it costs the game's thread to be measured: by the profiler, and by an inspector that has a page open. */
public final class Inspected implements AutoCloseable {
    private static final float DT = 1f / 60;
    private static final int WARM_UP_FRAMES = 100_000;

    private final Updatable unheard;
    private final Updatable profiled;
    private final Updatable inspected;
    private final Inspector inspector = Inspector.start();

    private Inspected(int systems) {
        unheard = Scheduler.TACTUS.build("Hooked", systems);
        profiled = Scheduler.TACTUS.build("Hooked", systems);
        inspected = Scheduler.TACTUS.build("Hooked", systems);
        Profiler.attach(dispatcherOf(profiled));
        inspector.watch(dispatcherOf(inspected));
        openPage();
        // The JIT takes longer than the suite's warm-up to compile the listeners into every part of the frame.
        for (int frame = 0; frame < WARM_UP_FRAMES; frame++) {
            unheard.update(DT);
            profiled.update(DT);
            inspected.update(DT);
        }
    }

    /** The difference between two rows, over the number of systems, is the cost for each. */
    public static Comparison<Inspected> comparison(int systems) {
        return Comparison.of(systems + " inspected systems", Tempo.HOT, () -> new Inspected(systems))
                .with("with no listener", all -> all.unheard.update(DT))
                .with("profiler", all -> all.profiled.update(DT))
                .with("inspector, with a page open", all -> all.inspected.update(DT));
    }

    private static Instrumented dispatcherOf(Updatable game) {
        return (Instrumented) ((Supplier<?>) game).get();
    }

    /** Takes the stream that a page takes, until the inspector closes. */
    private void openPage() {
        try {
            InputStream events = inspector
                    .address()
                    .resolve("games/1/events")
                    .toURL()
                    .openConnection(Proxy.NO_PROXY)
                    .getInputStream();
            new Thread(() -> discard(events), "page").start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void discard(InputStream events) {
        try (events) {
            events.transferTo(OutputStream.nullOutputStream());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        inspector.close();
    }
}
