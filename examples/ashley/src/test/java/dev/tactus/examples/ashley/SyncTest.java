package dev.tactus.examples.ashley;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.runtime.save.SaveException;
import org.junit.jupiter.api.Test;

class SyncTest {
    private static final double DT = 0.05;

    private final SavedShow show = new SavedShow();

    @Test
    void eachFrameGoesTheSameWayTwiceAndAsInAGameThatIsNeverSaved() {
        SavedShow unsaved = new SavedShow();
        try (SavedShowDispatcher game = new SavedShowDispatcher(show);
                SavedShowDispatcher unbroken = new SavedShowDispatcher(unsaved)) {
            for (int frame = 0; frame < 100; frame++) {
                byte[] before = game.save();
                // A restore puts each family in a new order, so both runs begin with one.
                game.restore(before);
                game.frame(DT);
                byte[] after = game.save();
                game.restore(before);
                game.frame(DT);
                assertWithMessage("frame %s", frame)
                        .that(game.differences(after))
                        .isEmpty();
                unbroken.frame(DT);
            }
        }
        assertThat(show.engine.getEntities().size()).isGreaterThan(20);
        assertThat(ShowTest.world(show.engine)).containsExactlyElementsIn(ShowTest.world(unsaved.engine));
    }

    @Test
    void anIntervalSystemIsRefused() {
        show.engine.addSystem(new Launcher(1));
        try (SavedShowDispatcher game = new SavedShowDispatcher(show)) {
            assertThat(assertThrows(SaveException.class, game::save))
                    .hasMessageThat()
                    .contains("Launcher. Its engine keeps a timer");
        }
    }
}
