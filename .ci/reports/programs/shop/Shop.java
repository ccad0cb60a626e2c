package shop;

import dev.tactus.After;
import dev.tactus.ForEach;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.PhaseType;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.phases.Draw;
import dev.tactus.phases.First;
import dev.tactus.phases.Startup;
import dev.tactus.phases.Update;
import dev.tactus.profiler.Profiler;
import dev.tactus.profiler.Trace;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.TimeSource;
import dev.tactus.runtime.Workers;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A game whose systems take known times. Its main method writes two traces and the profiler's table to a folder. */
@Schedule(value = Shop.Lobby.class, instrument = true)
record Shop(Clock clock, List<String> shelves, Workers workers) {
    record Sale() {}

    @Phase(First.class)
    interface Lobby extends PhaseType {}

    static final class Clock implements TimeSource {
        private long nanos;

        void work(long micros) {
            nanos += micros * 1_000;
        }

        @Override
        public long nanoTime() {
            return nanos;
        }

        @Override
        public void waitUntil(long deadline) {
            nanos = deadline;
        }
    }

    @Phase(Startup.class)
    void load(Events<Sale> sales) {
        clock.work(300_000);
        sales.fire(new Sale());
    }

    @After(Lobby.class)
    void unlock() {
        clock.work(50);
    }

    @Phase(Update.class)
    void serveNext(Events<Sale> sales) {
        clock.work(330);
        sales.fire(new Sale());
    }

    @After(method = "serveNext")
    void serve() {
        clock.work(20);
    }

    @RunOn(Sale.class)
    void ring() {
        clock.work(3_260);
    }

    @RunOn(Sale.class)
    @Phase(Draw.class)
    void print() {
        clock.work(5);
    }

    @Phase(Update.class)
    @Parallel
    static void count(@ForEach String shelf, Clock clock) {
        clock.work(10);
    }

    public static void main(String[] args) throws IOException {
        Clock clock = new Clock();
        ShopDispatcher game = new ShopDispatcher(new Shop(clock, List.of("bread", "milk", "tea"), Workers.serial()));
        Profiler profiler = Profiler.attach(game, clock);
        Trace whole = Trace.attach(game, 10_000, clock);
        Trace full = Trace.attach(game, 50, clock);
        for (int frame = 0; frame < 60; frame++) {
            game.frame(1.0 / 60);
        }
        write(whole, Path.of(args[0], "shop.json"));
        write(full, Path.of(args[0], "full.json"));
        Files.writeString(Path.of(args[0], "table.txt"), profiler.table());
    }

    private static void write(Trace trace, Path file) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            trace.writeTo(out);
        }
    }
}
