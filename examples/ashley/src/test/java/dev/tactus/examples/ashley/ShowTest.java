package dev.tactus.examples.ashley;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntityListener;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.core.PooledEngine;
import dev.tactus.ashley.ScheduledEngine;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the same system classes under Tactus and under Ashley's own loop. */
class ShowTest {
    private static final int[] RATES = {10, 30, 60, 60, 60, 120, 144};

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyFrameMatchesAshleysOwnLoop(boolean pooled) {
        Engine ashley = pooled ? new PooledEngine() : new Engine();
        Show show = new Show(pooled ? new ScheduledEngine() : ScheduledEngine.unpooled());
        Show.addSystems(ashley, 7);
        Show.addSystems(show.engine, 7);
        List<String> heardByAshley = listenTo(ashley);
        List<String> heardByTactus = listenTo(show.engine);

        Random random = new Random(1);
        try (ShowDispatcher tactus = new ShowDispatcher(show)) {
            for (int frame = 0; frame < 1000; frame++) {
                boolean fading = frame % 200 < 150;
                ashley.getSystem(Fading.class).setProcessing(fading);
                show.engine.getSystem(Fading.class).setProcessing(fading);
                double dt = 1.0 / RATES[random.nextInt(RATES.length)];

                ashley.update((float) dt);
                tactus.frame(dt);

                assertWithMessage("frame %s", frame).that(world(show.engine)).isEqualTo(world(ashley));
            }
        }
        assertThat(heardByTactus).isEqualTo(heardByAshley);
        assertThat(heardByTactus.stream().filter(line -> line.startsWith("-")).count())
                .isGreaterThan(500);
    }

    static List<String> world(Engine engine) {
        List<String> entities = new ArrayList<>();
        engine.getEntities().forEach(entity -> entities.add(describe(entity)));
        return entities;
    }

    private static String describe(Entity entity) {
        Motion motion = Motion.OF.get(entity);
        return List.of(motion.x, motion.y, motion.vx, motion.vy)
                + (Glow.OF.has(entity) ? " glows " + Glow.OF.get(entity).seconds : "")
                + (entity.getComponent(Rocket.class) == null ? "" : " climbs");
    }

    private static List<String> listenTo(Engine engine) {
        List<String> heard = new ArrayList<>();
        engine.addEntityListener(Family.all(Glow.class).get(), new EntityListener() {
            @Override
            public void entityAdded(Entity entity) {
                heard.add("+" + describe(entity));
            }

            @Override
            public void entityRemoved(Entity entity) {
                heard.add("-" + describe(entity));
            }
        });
        return heard;
    }
}
