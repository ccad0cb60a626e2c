package dev.tactus.behaviour.saves;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.ErrorPolicy.PROPAGATE;

import dev.tactus.behaviour.Kingdom;
import dev.tactus.runtime.Workers;
import dev.tactus.runtime.save.SaveException;
import dev.tactus.runtime.save.SaveableDispatcher;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A target for Jazzer. It mends the check sum, so that what it tries reaches the parts. With the tests' class path, run
 * {@link #main} on a folder, and then {@code com.code_intelligence.jazzer.Jazzer --target_class=} this class on it.
 * Jazzer itself needs {@code -Xmx256m} to start, so replay what it kept under {@code -Xmx64m} to check the memory.
 */
public final class RestoreFuzzer {
    private static final byte[] SOUND = soundSave(0);

    private RestoreFuzzer() {}

    static byte[] soundSave(int seed) {
        try (Kingdom kingdom = new Kingdom(PROPAGATE, Workers.serial())) {
            kingdom.play(seed, 0, 20 + 15 * seed);
            return kingdom.game.save();
        }
    }

    /** Writes saves for the fuzzer to begin with into a folder. */
    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        for (int seed = 0; seed < 20; seed++) {
            Files.write(folder.resolve("save-" + seed), soundSave(seed));
        }
    }

    static byte[] withSumMended(byte[] save) {
        int sum = 0x811C9DC5;
        for (int i = 0; i < save.length - 4; i++) {
            sum = (sum ^ (save[i] & 0xFF)) * 0x01000193;
        }
        return ByteBuffer.wrap(save.clone()).putInt(save.length - 4, sum).array();
    }

    /** Any bytes either restore a game that can go on, or are a {@link SaveException} that changes nothing. */
    public static void fuzzerTestOneInput(byte[] input) {
        if (input.length >= 4) {
            restores(withSumMended(input), input[input.length - 1] % 2 == 0);
        }
    }

    static boolean restores(byte[] save, boolean exactly) {
        try (Kingdom kingdom = new Kingdom(PROPAGATE, Workers.serial())) {
            kingdom.game.restore(SOUND);
            boolean restored = tryToRestore(kingdom.game, save, exactly);
            if (restored) {
                goOn(kingdom.game);
                kingdom.game.restore(SOUND);
            }
            assertThat(kingdom.game.differences(SOUND)).isEmpty();
            return restored;
        }
    }

    private static boolean tryToRestore(SaveableDispatcher game, byte[] save, boolean exactly) {
        try {
            if (exactly) {
                game.restore(save);
            } else {
                game.restoreMatching(save);
            }
            return true;
        } catch (SaveException refused) {
            return false;
        }
    }

    private static void goOn(SaveableDispatcher game) {
        // A save may rightly hold a huge scale or a tiny step, so only a very short frame is sure to be quick.
        game.clock().setScale(1);
        for (double dt : new double[] {0, 1e-6, 0}) {
            byte[] again = game.save();
            game.restore(again);
            assertThat(game.differences(again)).isEmpty();
            try {
                game.frame(dt);
            } catch (ArithmeticException e) {
                assertThat(e).hasMessageThat().isEqualTo("a mishap");
            } catch (IllegalArgumentException full) {
                assertThat(full).hasMessageThat().contains("clock");
            }
        }
    }
}
