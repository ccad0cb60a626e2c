package dev.tactus.stress;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.II_Result;

/** The result is whether the post was refused, and whether it was handled. */
@JCStressTest
@Outcome(id = "0, 1", expect = Expect.ACCEPTABLE, desc = "In time for the last frame.")
@Outcome(id = "0, 0", expect = Expect.ACCEPTABLE, desc = "After the last frame.")
@Outcome(id = "1, 0", expect = Expect.ACCEPTABLE, desc = "After close.")
@State
public class PostDuringClose {
    private final Inbox inbox = new Inbox();
    private final InboxDispatcher dispatcher = new InboxDispatcher(inbox);

    @Actor
    public void post(II_Result result) {
        try {
            dispatcher.post(Inbox.letter());
        } catch (IllegalStateException closed) {
            result.r1 = 1;
        }
    }

    @Actor
    public void close(II_Result result) {
        dispatcher.frame(1);
        dispatcher.close();
        result.r2 = inbox.received;
    }
}
