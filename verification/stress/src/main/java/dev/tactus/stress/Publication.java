package dev.tactus.stress;

import dev.tactus.runtime.Workers;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.I_Result;

/** A helper sees what was written before a section, and the commit sees what the helper wrote. */
@JCStressTest
@Outcome(id = Doubling.RIGHT, expect = Expect.ACCEPTABLE)
@State
public class Publication {
    private static final Workers WORKERS = Workers.of(2);

    @Actor
    public void frame(I_Result result) {
        result.r1 = Doubling.play(WORKERS);
    }
}
