package dev.tactus.stress;

import dev.tactus.runtime.Workers;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.I_Result;

/** Closing the pool at any moment loses no element and runs none twice. */
@JCStressTest
@Outcome(id = Doubling.RIGHT, expect = Expect.ACCEPTABLE)
@State
public class CloseDuringSection {
    private final Workers workers = Workers.of(2);

    @Actor
    public void frame(I_Result result) {
        result.r1 = Doubling.play(workers);
    }

    @Actor
    public void close() {
        workers.close();
    }
}
