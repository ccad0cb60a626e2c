package dev.tactus.examples.arena;

/** Where the view is, and which way it points. Angles are in radians; a yaw of 0 looks along z, and turns toward x. */
public final class Camera {
    float x;
    float z;
    float yaw;
    float pitch;
}
