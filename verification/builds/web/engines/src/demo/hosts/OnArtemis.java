package demo.hosts;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.tactus.Schedule;
import dev.tactus.artemis.ParallelIteratingSystem;
import dev.tactus.artemis.ScheduledStrategy;

/** The game of {@link OnAshley}. What artemis reflects on is public, since its generator sees nothing else. */
@Schedule(OnArtemis.Burning.class)
public final class OnArtemis {
    final ScheduledStrategy strategy = new ScheduledStrategy();

    public static final class Fuse extends Component {
        float length;
    }

    public static final class Burning extends ParallelIteratingSystem {
        private ComponentMapper<Fuse> fuses;

        public Burning() {
            super(Aspect.all(Fuse.class));
        }

        @Override
        protected void process(int entity) {
            Fuse fuse = fuses.get(entity);
            fuse.length -= world.delta;
            if (fuse.length <= 0) {
                defer(() -> world.delete(entity));
            }
        }
    }

    public static final class Census extends BaseEntitySystem {
        private final StringBuilder log = new StringBuilder("artemis:");

        public Census() {
            super(Aspect.all(Fuse.class));
        }

        @Override
        protected void processSystem() {
            log.append(' ').append(getEntityIds().size());
        }
    }

    static String play() {
        OnArtemis root = new OnArtemis();
        Census census = new Census();
        World world = new World(new WorldConfigurationBuilder()
                .with(new Burning(), census)
                .register(root.strategy)
                .build());
        for (int length = 1; length <= 3; length++) {
            world.getMapper(Fuse.class).create(world.create()).length = length;
        }
        try (OnArtemisDispatcher game = new OnArtemisDispatcher(root)) {
            for (int frame = 0; frame < 4; frame++) {
                game.frame(0.75);
            }
        }
        return census.log.toString();
    }
}
