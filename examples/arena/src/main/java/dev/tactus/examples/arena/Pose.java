package dev.tactus.examples.arena;

/** The rotations of a fighter's six joints. */
final class Pose {
    final Quaternion neck = new Quaternion();
    final Quaternion root = new Quaternion();
    final Quaternion leftHip = new Quaternion();
    final Quaternion rightHip = new Quaternion();
    final Quaternion leftShoulder = new Quaternion();
    final Quaternion rightShoulder = new Quaternion();

    private final Quaternion[] joints = {neck, root, leftHip, rightHip, leftShoulder, rightShoulder};

    void set(Pose other) {
        for (int i = 0; i < joints.length; i++) {
            joints[i].set(other.joints[i]);
        }
    }

    /** Becomes the pose that lies that share of the way from {@code start} to what this is now. */
    void easeFrom(Pose start, float share) {
        for (int i = 0; i < joints.length; i++) {
            joints[i].setSlerp(start.joints[i], joints[i], share);
        }
    }

    long hashInto(long seed) {
        long hash = seed;
        for (Quaternion joint : joints) {
            hash = 31 * hash + Float.floatToIntBits(joint.x);
            hash = 31 * hash + Float.floatToIntBits(joint.y);
            hash = 31 * hash + Float.floatToIntBits(joint.z);
            hash = 31 * hash + Float.floatToIntBits(joint.w);
        }
        return hash;
    }
}
