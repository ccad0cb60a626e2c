package dev.tactus.stress;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.II_Result;

/** An event arrives whole and once, in the frame that it races with or in the next. */
@JCStressTest
@Outcome(
        id = {"0, 1", "1, 1"},
        expect = Expect.ACCEPTABLE)
@State
public class PostDuringFrame {
    private final Inbox inbox = new Inbox();
    private final InboxDispatcher dispatcher = new InboxDispatcher(inbox);

    @Actor
    public void post() {
        dispatcher.post(Inbox.letter());
    }

    @Actor
    public void frame(II_Result result) {
        dispatcher.frame(1);
        result.r1 = inbox.received;
    }

    @Arbiter
    public void nextFrame(II_Result result) {
        dispatcher.frame(1);
        result.r2 = inbox.received;
    }
}
