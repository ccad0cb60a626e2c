package dev.tactus.ashley.port;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.ashley.core.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** {@link Before} is a game of twelve systems on Ashley's own loop, and {@link After} is its port. */
class PortTest {
    private static List<String> lines(String name) throws IOException {
        return new ArrayList<>(Files.readString(Path.of("src/test/java/dev/tactus/ashley/port", name + ".java"))
                .replace(name, "Game")
                .lines()
                .toList());
    }

    private static List<String> screen(Engine engine) {
        List<String> shown = new ArrayList<>();
        engine.getEntities().forEach(entity -> shown.add(entity.getComponent(Systems.Body.class).shown));
        return shown;
    }

    @Test
    void thePortChangesAtMostFifteenLines() throws IOException {
        List<String> added = lines("After");
        List<String> removed = new ArrayList<>();
        for (String line : lines("Before")) {
            if (!added.remove(line)) {
                removed.add(line);
            }
        }
        assertThat(added.size() + removed.size()).isAtMost(15);
    }

    @Test
    void itListsEverySystemAndPlaysTheSame() {
        Before before = new Before();
        After after = new After();
        before.create();
        after.create();
        for (int frame = 0; frame < 300; frame++) {
            float dt = frame == 100 ? 0.4f : 1f / (50 + frame % 20);
            before.render(dt);
            after.render(dt);
            assertThat(screen(after.engine)).isEqualTo(screen(before.engine));
        }
        assertThat(screen(after.engine)).isNotEmpty();
        assertThat(after.game.plan().systems()).hasSize(12);
    }
}
