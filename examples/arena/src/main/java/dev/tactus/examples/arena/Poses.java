package dev.tactus.examples.arena;

import static dev.tactus.examples.arena.Angles.cos;
import static dev.tactus.examples.arena.Angles.limit;
import static dev.tactus.examples.arena.Angles.sin;

import dev.tactus.ForEach;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.SkipIf;
import dev.tactus.Synchronize;
import dev.tactus.phases.PostSimulation;
import dev.tactus.runtime.FrameTime;
import java.util.List;

/** Leans each nearby fighter into its movement, and turns it toward where it looks. */
@Phase(PostSimulation.class)
@SkipIf(value = Settings.class, method = "inPerformanceMode")
public final class Poses {
    private static final double EASING = 12;
    private static final float MAX_LEAN = 0.35f;
    private static final float MAX_YAW = 1.4f;
    private static final float MAX_PITCH = 1.0f;

    /** How much of a turn the torso makes. The neck makes the rest. */
    private static final float TORSO = 0.3f;

    private Poses() {}

    /** Runs on any thread, so it writes only to its own fighter's buffer. */
    @Parallel
    public static void compute(@ForEach Fighter fighter, World world, Camera camera, FrameTime time) {
        boolean isPlayer = fighter == world.player;
        float yaw = limit(Angles.between(fighter.facing, isPlayer ? camera.yaw : fighter.lookYaw), MAX_YAW);
        // A positive rotation about x tips the front down.
        float pitch = -limit(isPlayer ? camera.pitch : fighter.lookPitch, MAX_PITCH);

        float sin = sin(fighter.facing);
        float cos = cos(fighter.facing);
        float forward = lean(fighter.velocityX * sin + fighter.velocityZ * cos);
        float sideways = -lean(fighter.velocityX * cos - fighter.velocityZ * sin);

        // The head and legs undo part of the torso's rotation, so the gaze stays true and the feet stay planted.
        Pose next = fighter.buffer;
        next.root.setAngles(TORSO * yaw, forward, sideways);
        next.neck.setAngles((1 - TORSO) * yaw, pitch - forward, -sideways);
        next.leftHip.setAngles(-TORSO * yaw, -0.6f * forward, -0.5f * sideways - 0.05f);
        next.rightHip.setAngles(-TORSO * yaw, -0.6f * forward, -0.5f * sideways + 0.05f);
        next.leftShoulder.setAngles(0.2f * yaw, 0.5f * pitch + forward, -sideways - 0.15f);
        next.rightShoulder.setAngles(0.2f * yaw, 0.5f * pitch + forward, -sideways + 0.15f);
        next.easeFrom(fighter.pose, time.smoothing(EASING));
    }

    /** Runs on the frame's thread once every buffer is ready, so nothing ever sees half of a frame's poses. */
    @Synchronize
    public static void commit(List<Fighter> nearby) {
        for (int i = 0; i < nearby.size(); i++) {
            Fighter fighter = nearby.get(i);
            fighter.pose.set(fighter.buffer);
        }
    }

    private static float lean(float speed) {
        return limit(MAX_LEAN * speed / Movement.TOP_SPEED, MAX_LEAN);
    }
}
