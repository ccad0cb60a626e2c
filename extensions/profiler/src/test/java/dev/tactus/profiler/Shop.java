package dev.tactus.profiler;

import dev.tactus.ForEach;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.phases.Draw;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.Workers;
import java.util.List;

/** A small game whose systems take known times. */
@Schedule(instrument = true)
final class Shop {
    final ManualTime time = new ManualTime();
    final List<String> shelves = List.of("bread", "milk", "tea");
    final Workers workers = Workers.serial();
    long serveMicros = 100;
    long ringMicros = 7;

    record Sale() {}

    static final Sale SALE = new Sale();

    @Phase(Update.class)
    void serve(Events<Sale> sales) {
        time.work(serveMicros);
        sales.fire(SALE);
    }

    @RunOn(Sale.class)
    void ring() {
        time.work(ringMicros);
    }

    @Phase(Update.class)
    @Parallel
    static void count(@ForEach String shelf, ManualTime time) {
        time.work(10);
    }

    @Phase(Draw.class)
    void draw() {
        time.work(2_000);
    }
}
