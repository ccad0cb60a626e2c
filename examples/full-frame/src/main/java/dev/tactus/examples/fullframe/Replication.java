package dev.tactus.examples.fullframe;

import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.phases.Receive;
import dev.tactus.phases.Send;
import dev.tactus.runtime.Tasks;

/** What comes from the server, and what goes to it. Both go on while the game is paused. */
final class Replication {
    private Replication() {}

    @RunOn(BombDropped.class)
    @Phase(Receive.class)
    static void receive(BombDropped bomb, Tasks tasks, Ball ball, Trace trace) {
        trace.note("Receive", "a bomb with a fuse of " + Trace.number(bomb.fuseSeconds()) + " s");
        // On the game clock, so that a pause holds the fuse.
        tasks.onGameClock().delay(bomb.fuseSeconds(), () -> {
            ball.speed += 10;
            trace.note("ResumeTasks", "the bomb explodes");
        });
    }

    @Phase(Send.class)
    static void send(Ball ball, Trace trace) {
        trace.note("Send", "ball at " + Trace.number(ball.x));
    }
}
