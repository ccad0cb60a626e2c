package dev.tactus.examples.arena;

/** One character. The ground is the plane of x and z. */
public final class Fighter {
    static final int FULL_HEALTH = 100;

    /** Its index in {@link World#fighters}. */
    final int id;

    float x;
    float z;
    float velocityX;
    float velocityZ;

    /** The yaw of its body. */
    float facing;

    /** The way that it wants to go, at most 1 long. */
    float moveX;

    float moveZ;

    /** Where it looks, as the server last said. The player looks along the camera instead. */
    float lookYaw;

    float lookPitch;

    boolean punching;
    float cooldown;
    int health = FULL_HEALTH;
    int knockouts;

    /** The joints that are drawn. Only the frame's own thread changes them. */
    final Pose pose = new Pose();

    /** Where the next pose is computed, on any thread. */
    final Pose buffer = new Pose();

    Fighter(int id, float x, float z) {
        this.id = id;
        this.x = x;
        this.z = z;
    }
}
