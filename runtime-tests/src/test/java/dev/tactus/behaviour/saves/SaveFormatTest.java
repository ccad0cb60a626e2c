package dev.tactus.behaviour.saves;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.ErrorPolicy.CONTINUE;

import dev.tactus.behaviour.Kingdom;
import dev.tactus.runtime.Workers;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

/** Every release opens the saves of every earlier format. A file here is never made again: a new format adds one. */
final class SaveFormatTest {
    private static byte[] read(String name) throws IOException {
        try (InputStream in = SaveFormatTest.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }

    @Test
    void aSaveOfFormat1GoesOnAsTheGameThatItWasMadeOf() throws IOException {
        try (Kingdom original = new Kingdom(CONTINUE, Workers.serial());
                Kingdom restored = new Kingdom(CONTINUE, Workers.serial())) {
            original.fillEveryPart();
            restored.game.restore(read("kingdom-format-1.save"));
            assertThat(restored.game.differences(original.game.save())).isEmpty();
            assertThat(restored.play(2, 1, 200)).isEqualTo(original.play(2, 1, 200));
        }
    }
}
