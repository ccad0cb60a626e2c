package dev.tactus.examples.arena;

import static dev.tactus.examples.arena.Angles.cos;
import static dev.tactus.examples.arena.Angles.sin;

import dev.tactus.After;
import dev.tactus.Phase;
import dev.tactus.Priority;
import dev.tactus.phases.RenderPriority;
import dev.tactus.phases.RenderStep;
import dev.tactus.phases.UserInput;

/** Turns the gamepad into what the camera and the player do. */
final class Controls {
    private static final float TURN_SPEED = 2.5f;
    private static final float MAX_PITCH = 1.4f;
    private static final float CAMERA_DISTANCE = 12;

    private Controls() {}

    @Phase(UserInput.class)
    static void aim(Gamepad gamepad, Camera camera, float dt) {
        camera.yaw = Angles.between(0, camera.yaw + gamepad.turnRight * TURN_SPEED * dt);
        camera.pitch = Angles.limit(camera.pitch + gamepad.turnUp * TURN_SPEED * dt, MAX_PITCH);
    }

    /** Forward is where the camera points, so this needs the new aim. */
    @Phase(UserInput.class)
    @After(method = "aim")
    static void move(Gamepad gamepad, Camera camera, World world) {
        float right = gamepad.moveRight;
        float forward = gamepad.moveForward;
        float length = Math.max(1, (float) Math.sqrt(right * right + forward * forward));
        world.player.moveX = (forward * sin(camera.yaw) + right * cos(camera.yaw)) / length;
        world.player.moveZ = (forward * cos(camera.yaw) - right * sin(camera.yaw)) / length;
        world.player.punching = gamepad.punch;
    }

    @Phase(RenderStep.class)
    @Priority(RenderPriority.CAMERA)
    static void follow(Camera camera, World world) {
        camera.x = world.player.x - CAMERA_DISTANCE * sin(camera.yaw);
        camera.z = world.player.z - CAMERA_DISTANCE * cos(camera.yaw);
    }
}
