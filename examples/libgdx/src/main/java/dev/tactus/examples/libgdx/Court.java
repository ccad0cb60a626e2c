package dev.tactus.examples.libgdx;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.Box2D;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.Shape;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.utils.Array;

/** The Box2D world: three walls, the paddle, the ball and the bricks. */
final class Court implements AutoCloseable {
    static final float WIDTH = 16;
    static final float HEIGHT = 10;
    static final float PADDLE_WIDTH = 2.4f;
    static final float PADDLE_HEIGHT = 0.26f;
    static final float PADDLE_Y = 0.8f;
    static final float BALL_RADIUS = 0.16f;
    static final int COLUMNS = 12;

    static {
        Box2D.init();
    }

    final World world = new World(Vector2.Zero, false);
    final Array<Brick> bricks = new Array<>();
    final Body paddle = box(BodyDef.BodyType.KinematicBody, WIDTH / 2, PADDLE_Y, PADDLE_WIDTH, PADDLE_HEIGHT);
    final Body ball;

    /** Where they were before the latest step, for drawing between two steps. */
    final Vector2 ballBefore = new Vector2();

    float paddleBefore = WIDTH / 2;

    /** Whether the ball is flying, and not waiting on the paddle. */
    boolean served;

    Court() {
        box(BodyDef.BodyType.StaticBody, -0.5f, HEIGHT / 2, 1, 2 * HEIGHT);
        box(BodyDef.BodyType.StaticBody, WIDTH + 0.5f, HEIGHT / 2, 1, 2 * HEIGHT);
        box(BodyDef.BodyType.StaticBody, WIDTH / 2, HEIGHT + 0.5f, 2 * WIDTH, 1);
        CircleShape circle = new CircleShape();
        circle.setRadius(BALL_RADIUS);
        ball = body(BodyDef.BodyType.DynamicBody, WIDTH / 2, PADDLE_Y + 0.4f, circle);
        ball.setBullet(true);
        ballBefore.set(ball.getPosition());
        buildWall();
    }

    /** Replaces whatever bricks are left with a whole wall. */
    void buildWall() {
        while (bricks.notEmpty()) {
            remove(bricks.peek());
        }
        for (int row = 0; row < Palette.ROWS.size(); row++) {
            for (int column = 0; column < COLUMNS; column++) {
                float x = WIDTH / 2 + (column - (COLUMNS - 1) / 2f) * (Brick.WIDTH + 0.1f);
                float y = 8.2f - row * (Brick.HEIGHT + 0.1f);
                Body body = box(BodyDef.BodyType.StaticBody, x, y, Brick.WIDTH, Brick.HEIGHT);
                bricks.add(new Brick(x, y, Palette.ROWS.get(row), body));
                body.setUserData(bricks.peek());
            }
        }
    }

    void serve() {
        served = true;
        ball.setLinearVelocity(4, 8);
    }

    void remove(Brick brick) {
        bricks.removeValue(brick, true);
        world.destroyBody(brick.body());
    }

    private Body box(BodyDef.BodyType type, float x, float y, float width, float height) {
        PolygonShape box = new PolygonShape();
        box.setAsBox(width / 2, height / 2);
        return body(type, x, y, box);
    }

    private Body body(BodyDef.BodyType type, float x, float y, Shape shape) {
        BodyDef definition = new BodyDef();
        definition.type = type;
        definition.fixedRotation = true;
        definition.position.set(x, y);
        Body body = world.createBody(definition);
        Fixture fixture = body.createFixture(shape, 1);
        fixture.setFriction(0);
        fixture.setRestitution(1);
        shape.dispose();
        return body;
    }

    @Override
    public void close() {
        world.dispose();
    }
}
