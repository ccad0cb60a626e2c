package dev.tactus.examples.server;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.tactus.Schedule;
import dev.tactus.examples.server.rules.Field;
import dev.tactus.examples.server.rules.Player;
import dev.tactus.examples.server.rules.Rules;
import dev.tactus.runtime.save.SaveableDispatcher;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Plays each frame twice from one save. Anything that the rules keep outside the save makes the two differ. */
class SyncTest {
    @Schedule(value = Rules.class, saveable = true)
    record Simulation(Field field) {}

    private final Field field = new Field();

    @Test
    void eachFrameEndsTheSameWhenItIsPlayedAgain() {
        for (int id = 0; id < Field.MAX_PLAYERS; id++) {
            field.players.add(new Player(id));
        }
        try (SaveableDispatcher game = new SyncTest_SimulationDispatcher(new Simulation(field))) {
            for (int frame = 0; frame < 600; frame++) {
                byte[] before = game.save();
                play(game, frame);
                byte[] after = game.save();

                game.restore(before);
                play(game, frame);
                assertWithMessage("frame %s", frame)
                        .that(game.differences(after))
                        .isEmpty();
            }
        }
        assertThat(field.coinsTaken).isGreaterThan(0);
    }

    private void play(SaveableDispatcher game, int frame) {
        Random input = new Random(frame);
        for (Player player : field.players) {
            player.stickX = Math.signum(field.coinX() - player.x) * input.nextFloat();
            player.stickY = Math.signum(field.coinY() - player.y) * input.nextFloat();
        }
        game.frame(0.01 + 0.04 * input.nextDouble());
    }
}
