package dev.tactus.examples.fullframe;

import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.phases.Interpolate;
import dev.tactus.phases.Physics;
import dev.tactus.phases.PostPhysics;
import dev.tactus.phases.PreSimulation;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.FrameTime;

/** Writes to physics before it runs, and reads from it afterwards. */
final class Motion {
    private static final float ACCELERATION = 100;

    private int steps;

    @Phase(PreSimulation.class)
    void accelerate(Ball ball, float dt) {
        ball.speed += ball.throttle * ACCELERATION * dt;
        steps = 0;
    }

    @Phase(Physics.class)
    void step(Ball ball, Events<Contact> contacts, float dt) {
        steps++;
        ball.previousX = ball.x;
        ball.x += ball.speed * dt;
        if (ball.x > Ball.WALL) {
            contacts.fire(new Contact(ball.speed));
            ball.x = 2 * Ball.WALL - ball.x;
            ball.speed = -ball.speed;
        }
    }

    @Phase(PostPhysics.class)
    void report(Ball ball, Trace trace) {
        trace.note("Physics", steps + " steps, ball at " + Trace.number(ball.x));
    }

    /** Contacts queue up, so that no handler changes the world between two steps. */
    @RunOn(Contact.class)
    @Phase(PostPhysics.class)
    void bounce(Contact contact, Trace trace) {
        trace.note("PostPhysics", "hit the wall at speed " + Trace.number(contact.speed()));
    }

    @Phase(Interpolate.class)
    void blend(Ball ball, FrameTime time, Trace trace) {
        ball.shownX = ball.previousX + (ball.x - ball.previousX) * time.alpha();
        trace.note("Interpolate", "alpha " + Trace.number(time.alpha()) + ", ball at " + Trace.number(ball.shownX));
    }
}
