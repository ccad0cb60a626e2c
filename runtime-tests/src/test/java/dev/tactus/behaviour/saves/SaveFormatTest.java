package dev.tactus.behaviour.saves;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.ErrorPolicy.CONTINUE;

import dev.tactus.behaviour.Kingdom;
import dev.tactus.runtime.Workers;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every release opens the saves of every earlier format. A file here is never made again: a new format adds one. */
final class SaveFormatTest {
    private static byte[] read(String name) throws IOException {
        try (InputStream in = SaveFormatTest.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }

    /** Each file was saved after {@link Kingdom#fillEveryPart}, and that of format 2 after a {@code beginFrame} too. */
    @ParameterizedTest
    @ValueSource(strings = {"kingdom-format-1.save", "kingdom-format-2.save"})
    void everyPartOfAnOldSaveIsRestoredAndTheGameGoesOn(String file) throws IOException {
        byte[] saved = read(file);
        try (Kingdom restored = new Kingdom(CONTINUE, Workers.serial());
                Kingdom copy = new Kingdom(CONTINUE, Workers.serial())) {
            restored.game.restore(saved);
            assertThat(restored.game.differences(saved)).isEmpty();
            assertThat(restored.game.clock().isPaused()).isTrue();
            assertThat(restored.game.clock().scale()).isEqualTo(1.5);

            copy.game.restore(restored.game.save());
            assertThat(restored.play(2, 1, 200)).isEqualTo(copy.play(2, 1, 200));
        }
    }

    @Test
    void theGameStillWritesTheLatestFormat() throws IOException {
        try (Kingdom original = new Kingdom(CONTINUE, Workers.serial())) {
            original.fillEveryPart();
            original.game.clock().setMaxDelta(0.25);
            original.game.beginFrame(0.02);
            assertThat(original.game.save()).isEqualTo(read("kingdom-format-2.save"));
        }
    }
}
