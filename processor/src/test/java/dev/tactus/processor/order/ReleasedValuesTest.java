package dev.tactus.processor.order;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.processor.Fixtures;
import dev.tactus.processor.Program;
import org.junit.jupiter.api.Test;

/** Clients and servers of different releases compare these. Each value is what Tactus 0.1.0 gives: never update one. */
final class ReleasedValuesTest {
    private final Program program = Program.of(Fixtures.read("released/Game.java"));

    @Test
    void theOrderAndTheFingerprintsStayAsReleased() {
        assertThat(program.runMain("Game.describe();"))
                .containsExactly(
                        "Steering.cull Bodies.push Bodies.integrate Bodies.commit Steering.look Steering.choose"
                                + " Combat.attack Steering.steer Combat.defend Combat.replicate",
                        "whole 9ee1a183c0ce9f7b",
                        "Simulation 821bb3c058d70cdf",
                        "Physics 9c48d44e13e8aa56",
                        "Ai 4babb9ec7e4e5da3",
                        "Send 66b1ee864944d57e",
                        "Shutdown 1b21e19ffd2358d4",
                        "Draw e3b0c44298fc1c14")
                .inOrder();
    }

    @Test
    void aSeedShufflesAsReleased() {
        assertThat(program.withOptions("-Atactus.shuffle=7").runMain("Game.describe();"))
                .containsAtLeast(
                        "Steering.cull Bodies.push Bodies.integrate Bodies.commit Steering.look Steering.choose"
                                + " Combat.defend Combat.attack Steering.steer Combat.replicate",
                        "whole b19cf9ed64644894");
    }
}
