package dev.tactus.examples.arena;

import static dev.tactus.examples.arena.Angles.cos;
import static dev.tactus.examples.arena.Angles.sin;

/** A rotation that is changed in place, so that posing allocates nothing. */
final class Quaternion {
    /** Rotations whose dot product is above this are so close that the chord will do for the arc. */
    private static final float NEARLY_EQUAL = 0.9995f;

    float x;
    float y;
    float z;
    float w = 1;

    void set(Quaternion other) {
        x = other.x;
        y = other.y;
        z = other.z;
        w = other.w;
    }

    /** Becomes a roll about z, then a pitch about x, then a yaw about y. */
    void setAngles(float yaw, float pitch, float roll) {
        float sy = sin(yaw / 2);
        float cy = cos(yaw / 2);
        float sp = sin(pitch / 2);
        float cp = cos(pitch / 2);
        float sr = sin(roll / 2);
        float cr = cos(roll / 2);
        x = cy * sp * cr + sy * cp * sr;
        y = sy * cp * cr - cy * sp * sr;
        z = cy * cp * sr - sy * sp * cr;
        w = cy * cp * cr + sy * sp * sr;
    }

    /** Becomes the rotation that lies that share of the way along the shortest arc. It may be one of the two. */
    void setSlerp(Quaternion from, Quaternion to, float share) {
        float dot = from.dot(to);
        float ofFrom = 1 - share;
        float ofTo = share;
        if (Math.abs(dot) < NEARLY_EQUAL) {
            float arc = (float) Math.acos(Math.abs(dot));
            ofFrom = sin(ofFrom * arc);
            ofTo = sin(ofTo * arc);
        }
        // q and -q are the same rotation, and the nearer of the two gives the shorter arc.
        ofTo = dot < 0 ? -ofTo : ofTo;
        x = ofFrom * from.x + ofTo * to.x;
        y = ofFrom * from.y + ofTo * to.y;
        z = ofFrom * from.z + ofTo * to.z;
        w = ofFrom * from.w + ofTo * to.w;
        normalize();
    }

    float dot(Quaternion other) {
        return x * other.x + y * other.y + z * other.z + w * other.w;
    }

    private void normalize() {
        float scale = 1 / (float) Math.sqrt(dot(this));
        x *= scale;
        y *= scale;
        z *= scale;
        w *= scale;
    }
}
