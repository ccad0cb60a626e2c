package dev.tactus.stress;

import dev.tactus.runtime.Workers;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.II_Result;

/** Two frames at once compete for the same helpers. */
@JCStressTest
@Outcome(id = Doubling.RIGHT + ", " + Doubling.RIGHT, expect = Expect.ACCEPTABLE)
@State
public class SharedPool {
    private static final Workers WORKERS = Workers.of(3);

    @Actor
    public void one(II_Result result) {
        result.r1 = Doubling.play(WORKERS);
    }

    @Actor
    public void other(II_Result result) {
        result.r2 = Doubling.play(WORKERS);
    }
}
