package dev.tactus.examples.libgdx;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.Contact;
import com.badlogic.gdx.physics.box2d.ContactImpulse;
import com.badlogic.gdx.physics.box2d.ContactListener;
import com.badlogic.gdx.physics.box2d.Manifold;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.phases.Physics;
import dev.tactus.phases.PostPhysics;
import dev.tactus.runtime.Events;

/** Steps Box2D, and turns its contacts into events. Bodies may not change during a step, so handlers queue them. */
final class Flight implements ContactListener {
    private static final float SPEED = 9;

    /** A flatter flight would bounce between the walls for too long. */
    private static final float LEAST_CLIMB = 2.5f;

    private final Court court;
    private final Events<Touch> touches;

    Flight(Court court, Events<Touch> touches) {
        this.court = court;
        this.touches = touches;
        court.world.setContactListener(this);
    }

    @Phase(Physics.class)
    void step(float dt) {
        court.ballBefore.set(court.ball.getPosition());
        court.world.step(dt, 6, 2);
        if (court.served) {
            Vector2 velocity = court.ball.getLinearVelocity();
            velocity.y = Math.copySign(Math.max(Math.abs(velocity.y), LEAST_CLIMB), velocity.y);
            court.ball.setLinearVelocity(velocity.setLength(SPEED));
        } else {
            court.ball.setLinearVelocity(0, 0);
            court.ball.setTransform(court.paddle.getPosition().x, Court.PADDLE_Y + 0.4f, 0);
        }
    }

    /** The further from the paddle's middle, the wider the ball flies. */
    @RunOn(Touch.class)
    @Phase(PostPhysics.class)
    void aim(Touch touch) {
        if (touch.other().equals(court.paddle) && touch.y() > Court.PADDLE_Y) {
            court.ball.setLinearVelocity(6 * (touch.x() - court.paddle.getPosition().x), SPEED);
        }
    }

    @Override
    public void beginContact(Contact contact) {
        Body first = contact.getFixtureA().getBody();
        Body other = first.equals(court.ball) ? contact.getFixtureB().getBody() : first;
        Vector2 at = court.ball.getPosition();
        touches.fire(new Touch(other, at.x, at.y));
    }

    @Override
    public void endContact(Contact contact) {}

    @Override
    public void preSolve(Contact contact, Manifold oldManifold) {}

    @Override
    public void postSolve(Contact contact, ContactImpulse impulse) {}
}
