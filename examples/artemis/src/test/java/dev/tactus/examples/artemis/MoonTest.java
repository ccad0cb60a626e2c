package dev.tactus.examples.artemis;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.artemis.Aspect;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import java.util.Collections;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Runs the same system classes under Tactus and under artemis's own loop. */
class MoonTest {
    private static final int FRAMES = 1000;

    @Test
    void everyFrameMatchesArtemissOwnLoopDownToTheReusedIds() {
        World artemis = new World(new WorldConfiguration()
                .setSystem(new Shower())
                .setSystem(new Falling())
                .setSystem(new Impacts())
                .setSystem(new Erosion()));
        Moon moon = new Moon();

        Random random = new Random(1);
        double seconds = 0;
        try (MoonDispatcher tactus = new MoonDispatcher(moon)) {
            for (int frame = 0; frame < FRAMES; frame++) {
                boolean eroding = frame % 300 < 250;
                artemis.getSystem(Erosion.class).setEnabled(eroding);
                moon.world.getSystem(Erosion.class).setEnabled(eroding);
                double dt = (4 + random.nextInt(60)) / 1000.0;
                seconds += dt;

                artemis.setDelta((float) dt);
                artemis.process();
                tactus.frame(dt);

                assertWithMessage("frame %s", frame).that(entities(moon.world)).isEqualTo(entities(artemis));
            }
        }
        int created = 6 * (int) (seconds / Shower.INTERVAL);
        assertThat(moon.world.getSystem(Erosion.class).getEntityIds().size()).isGreaterThan(0);
        assertThat(Collections.max(entities(moon.world).keySet())).isLessThan(created / 4);
    }

    static Map<Integer, String> entities(World world) {
        IntBag ids = world.getAspectSubscriptionManager().get(Aspect.all()).getEntities();
        Map<Integer, String> entities = new TreeMap<>();
        for (int i = 0; i < ids.size(); i++) {
            Meteor meteor = world.getMapper(Meteor.class).get(ids.get(i));
            Crater crater = world.getMapper(Crater.class).get(ids.get(i));
            entities.put(
                    ids.get(i),
                    (meteor == null ? "" : meteor.height + " up at " + meteor.speed)
                            + (crater == null ? "" : crater.depth + " deep"));
        }
        return entities;
    }
}
