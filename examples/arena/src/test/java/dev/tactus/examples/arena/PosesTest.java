package dev.tactus.examples.arena;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.runtime.Workers;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PosesTest {
    private final World world = new World(2, 20);
    private final Fighter other = world.fighters.get(1);
    private final Arena arena = new Arena(world, Workers.serial());
    private final ArenaDispatcher game = new ArenaDispatcher(arena);

    @Test
    void posesAreBitIdenticalOnOneTwoAndEightThreads() {
        List<Long> serial = checksums(1);
        assertThat(serial).containsNoDuplicates();
        assertThat(checksums(2)).isEqualTo(serial);
        assertThat(checksums(8)).isEqualTo(serial);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 120})
    void easingCoversSeventyPercentInATenthOfASecond(int rate) {
        assertThat(shareOfNeckTurn(rate, rate / 10)).isWithin(0.005).of(0.70);
    }

    @Test
    void easingAgreesAt30And60And144FramesASecond() {
        // A sixth of a second is a whole number of frames at each rate.
        double at60 = shareOfNeckTurn(60, 10);
        assertThat(shareOfNeckTurn(30, 5)).isWithin(1e-4).of(at60);
        assertThat(shareOfNeckTurn(144, 24)).isWithin(1e-4).of(at60);
    }

    @Test
    void thePlayerLooksAlongTheCameraAndOthersAlongTheirReplicatedDirection() {
        arena.camera().yaw = 0.8f;
        world.player.lookYaw = -1;
        other.lookYaw = -0.5f;
        game.frame(0.04);

        double share = 1 - Math.exp(-12 * 0.04);
        assertThat(yaw(world.player.pose.root) + yaw(world.player.pose.neck))
                .isWithin(1e-3)
                .of(0.8 * share);
        assertThat(yaw(other.pose.root) + yaw(other.pose.neck)).isWithin(1e-3).of(-0.5 * share);
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 10, 1, 0", "0, 0, -10, -1, 0", "0, 10, 0, 0, 1", "1.5707964, 10, 0, 1, 0"})
    void aFighterLeansIntoItsMovement(float facing, float velocityX, float velocityZ, int forward, int right) {
        other.facing = facing;
        other.lookYaw = facing;
        other.velocityX = velocityX;
        other.velocityZ = velocityZ;
        game.frame(0.04);

        // Where the rotation takes the spine, which points along y, in the fighter's own frame.
        Quaternion q = other.pose.root;
        assertThat(Math.signum(Math.round(200 * (q.y * q.z + q.w * q.x)))).isEqualTo((float) forward);
        assertThat(Math.signum(Math.round(200 * (q.x * q.y - q.w * q.z)))).isEqualTo((float) right);
    }

    @Test
    void aNeckTurnsOnlySoFar() {
        other.lookYaw = 3;
        game.frame(0.04);
        assertThat(yaw(other.pose.root) + yaw(other.pose.neck)).isWithin(1e-3).of(1.4 * (1 - Math.exp(-12 * 0.04)));
    }

    @Test
    void computingChangesNoPoseUntilTheCommit() {
        game.frame(0.01);
        long before = world.poseChecksum();
        Poses.compute(other, world, arena.camera(), game.time());
        assertThat(world.poseChecksum()).isEqualTo(before);
        Poses.commit(arena.nearby());
        assertThat(world.poseChecksum()).isNotEqualTo(before);
    }

    @Test
    void performanceModeSkipsTheQueryAndThePosesButNotTheGame() {
        long atRest = world.poseChecksum();
        arena.settings().performanceMode = true;
        arena.gamepad().moveForward = 1;
        game.frame(0.1);
        assertThat(arena.nearby()).isEmpty();
        assertThat(world.poseChecksum()).isEqualTo(atRest);
        assertThat(world.player.z).isGreaterThan(0);

        arena.settings().performanceMode = false;
        game.frame(0.1);
        long posed = world.poseChecksum();
        assertThat(posed).isNotEqualTo(atRest);

        arena.settings().performanceMode = true;
        game.frame(0.1);
        assertThat(world.poseChecksum()).isEqualTo(posed);
    }

    private static List<Long> checksums(int threads) {
        List<Long> checksums = new ArrayList<>();
        try (Match match = new Match(new World(2000, 300), Workers.of(threads))) {
            for (int frame = 0; frame < 200; frame++) {
                match.playFrame();
                checksums.add(match.arena.world().poseChecksum());
            }
        }
        return checksums;
    }

    /** How much of a sudden turn of the camera the player's neck has made after some frames. */
    private static double shareOfNeckTurn(int rate, int frames) {
        try (Match match = new Match(new World(1, 20), Workers.serial())) {
            Quaternion neck = match.arena.world().player.pose.neck;
            match.arena.camera().yaw = 1;
            for (int frame = 0; frame < frames; frame++) {
                match.dispatcher.frame(1.0 / rate);
            }
            double early = yaw(neck);
            for (int frame = 0; frame < 2 * rate; frame++) {
                match.dispatcher.frame(1.0 / rate);
            }
            return early / yaw(neck);
        }
    }

    private static double yaw(Quaternion rotation) {
        return 2 * Math.atan2(rotation.y, rotation.w);
    }
}
