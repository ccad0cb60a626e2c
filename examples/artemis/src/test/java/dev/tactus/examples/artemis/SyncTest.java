package dev.tactus.examples.artemis;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import org.junit.jupiter.api.Test;

class SyncTest {
    private static final double DT = 0.1;

    private final SavedMoon moon = new SavedMoon();

    @Test
    void eachFrameGoesTheSameWayTwiceAndAsInAGameThatIsNeverSaved() {
        SavedMoon unsaved = new SavedMoon();
        try (SavedMoonDispatcher game = new SavedMoonDispatcher(moon);
                SavedMoonDispatcher unbroken = new SavedMoonDispatcher(unsaved)) {
            for (int frame = 0; frame < 60; frame++) {
                byte[] before = game.save();
                // A restore numbers the entities anew, so both runs begin with one.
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
        assertThat(moon.world.getSystem(Erosion.class).getEntityIds().size()).isGreaterThan(0);
        assertThat(MoonTest.entities(moon.world).values())
                .containsExactlyElementsIn(MoonTest.entities(unsaved.world).values());
    }

    @Test
    void aSaveHoldsWhatWasCreatedOrRestoredJustBefore() {
        SavedMoon other = new SavedMoon();
        try (SavedMoonDispatcher game = new SavedMoonDispatcher(moon);
                SavedMoonDispatcher copy = new SavedMoonDispatcher(other)) {
            moon.world.getMapper(Crater.class).create(moon.world.create()).depth = 9;
            byte[] saved = game.save();
            game.frame(1);
            game.restore(saved);
            copy.restore(game.save());
        }
        assertThat(MoonTest.entities(other.world)).containsExactly(0, "9.0 deep");
    }
}
