package dev.tactus.processor.cases.toy;

import static dev.tactus.processor.cases.Log.log;

/** A system of {@link Toy}, which logs its calls. */
public abstract class Ticker {
    public Toy toy;
    public boolean on = true;

    public String name() {
        return getClass().getSimpleName();
    }

    public void tick(float step) {
        log(name() + " " + step);
    }
}
