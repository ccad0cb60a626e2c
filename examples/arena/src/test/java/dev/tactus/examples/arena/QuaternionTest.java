package dev.tactus.examples.arena;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

class QuaternionTest {
    @Test
    void anglesApplyAsRollThenPitchThenYaw() {
        // A quarter roll takes x to y, the pitch takes y to z, and the yaw takes z back to x; y ends on z.
        float quarter = (float) Math.PI / 2;
        assertThat(rotation(quarter, quarter, quarter).dot(rotation(0, quarter, 0)))
                .isWithin(1e-6f)
                .of(1);
    }

    @Test
    void slerpMovesEvenlyAlongTheArc() {
        Quaternion result = new Quaternion();
        result.setSlerp(rotation(0, 0, 0), rotation(2.4f, 0, 0), 0.25f);
        assertThat(result.y).isWithin(1e-6f).of(rotation(0.6f, 0, 0).y);
    }

    @Test
    void slerpTakesTheShortWayRound() {
        Quaternion result = new Quaternion();
        result.setSlerp(rotation(3, 0, 0), rotation(-3, 0, 0), 0.5f);
        assertThat(Math.abs(result.y)).isWithin(1e-6f).of(1);
    }

    private static Quaternion rotation(float yaw, float pitch, float roll) {
        Quaternion rotation = new Quaternion();
        rotation.setAngles(yaw, pitch, roll);
        return rotation;
    }
}
