package dev.tactus.examples.arena;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.runtime.Workers;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class ArenaTest {
    private final World world = new World(2, 100);
    private final Fighter other = world.fighters.get(1);
    private final Arena arena = new Arena(world, Workers.serial());
    private final ArenaDispatcher game = new ArenaDispatcher(arena);

    @Test
    void aFrameRunsFromInputToPoses() {
        assertThat(game.plan().systems().stream().map(name -> name.replace("dev.tactus.examples.arena.", "")))
                .containsExactly(
                        "Controls.aim",
                        "Controls.move",
                        "Controls.follow",
                        "Replication.receive",
                        "Movement.steer",
                        "Movement.step",
                        "Movement.index",
                        "Combat.punch",
                        "Proximity.refresh",
                        "Poses.compute",
                        "Poses.commit")
                .inOrder();
    }

    @Test
    void thePlayerRunsWhereTheCameraPointsUntilTheWall() {
        arena.camera().yaw = (float) Math.PI / 2;
        arena.gamepad().moveForward = 1;
        for (int frame = 0; frame < 300; frame++) {
            game.frame(1.0 / 60);
        }
        assertThat(world.player.x).isEqualTo(50f);
        assertThat(world.player.z).isWithin(0.01f).of(0);
        assertThat(world.player.facing).isWithin(0.01f).of(arena.camera().yaw);
    }

    @Test
    void aPunchHurtsAndPushesWhoeverIsInFrontAndThenHasToCoolDown() {
        other.x = 0;
        other.z = 3;
        arena.gamepad().punch = true;
        game.frame(0.01);
        game.frame(0.01);
        assertThat(other.health).isEqualTo(75);
        assertThat(other.velocityZ).isGreaterThan(20);
        assertThat(world.player.health).isEqualTo(100);
    }

    @Test
    void aPunchMissesWhoeverIsBehind() {
        other.x = 0;
        other.z = -1;
        arena.gamepad().punch = true;
        game.frame(0.01);
        assertThat(other.health).isEqualTo(100);
    }

    @Test
    void theFourthHitScoresAKnockout() {
        for (int i = 0; i < 4; i++) {
            assertThat(world.player.knockouts).isEqualTo(0);
            game.fire(new Hit(world.player, other));
        }
        assertThat(world.player.knockouts).isEqualTo(1);
        assertThat(other.health).isEqualTo(100);
    }

    @Test
    void thePathThatMainPrintsHoldsTheDispatcher() throws Exception {
        assertThat(Files.readString(Main.generatedSource())).contains("class ArenaDispatcher");
    }
}
