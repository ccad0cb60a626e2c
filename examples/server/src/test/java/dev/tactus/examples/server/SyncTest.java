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

/** Plays each frame in the game, and in a new one that is restored from it. State outside the save makes them differ. */
class SyncTest {
    @Schedule(value = Rules.class, saveable = true)
    record Simulation(Field field) {}

    private static SaveableDispatcher gameOn(Field field) {
        return new SyncTest_SimulationDispatcher(new Simulation(field));
    }

    @Test
    void eachFrameEndsTheSameInARestoredGame() {
        Field field = new Field();
        for (int id = 0; id < Field.MAX_PLAYERS; id++) {
            field.players.add(new Player(id));
        }
        try (SaveableDispatcher game = gameOn(field)) {
            for (int frame = 0; frame < 600; frame++) {
                Field newField = new Field();
                try (SaveableDispatcher newGame = gameOn(newField)) {
                    newGame.restore(game.save());
                    play(game, field, frame);
                    play(newGame, newField, frame);
                    assertWithMessage("frame %s", frame)
                            .that(newGame.differences(game.save()))
                            .isEmpty();
                }
            }
        }
        assertThat(field.coinsTaken).isGreaterThan(0);
    }

    private static void play(SaveableDispatcher game, Field field, int frame) {
        Random input = new Random(frame);
        for (Player player : field.players) {
            player.stickX = Math.signum(field.coinX() - player.x) * input.nextFloat();
            player.stickY = Math.signum(field.coinY() - player.y) * input.nextFloat();
        }
        game.frame(0.01 + 0.04 * input.nextDouble());
    }
}
