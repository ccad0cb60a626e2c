package dev.tactus.artemis;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.BaseSystem;
import com.artemis.EntitySystem;
import com.artemis.SystemInvocationStrategy;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.ImmutableBag;
import com.artemis.utils.IntBag;
import dev.tactus.runtime.EntityLoop;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for an {@link IteratingSystem}, and processes its entities on every core. {@link #process(int)} may write
 * to its own entity's components, and read what no other entity writes. It hands every other change to {@link #defer}.
 *
 * <p>It may read any subscription that the world has. A {@code Bag} has one iterator for all threads, so walk it by
 * index. A system whose very first entity uses a for-each on the bag of an {@link EntitySystem}, a group, a player, a
 * team or the world stays on one thread, and says so. If only later ones do, that loop ends with an
 * {@link IllegalStateException}.
 *
 * <p>In a world without a {@link ScheduledStrategy}, it gives the same result on one thread.
 *
 * <p>If an entity throws, the others are still processed and all deferred changes are made. Spread inner work with
 * {@code Workers.forRange}, since a thread of your own cannot call {@link #defer}.
 */
@SuppressWarnings("this-escape") // The loop only keeps the reference.
public abstract class ParallelIteratingSystem extends BaseEntitySystem {
    private final EntityLoop loop = new EntityLoop(this::visit, new Subscriptions());
    private int[] ids = {};

    /** Makes a system for the entities that match an aspect. */
    public ParallelIteratingSystem(Aspect.Builder aspect) {
        super(aspect);
    }

    /** Makes a system for the entities that match its class's {@code @All}, {@code @One} and {@code @Exclude}. */
    public ParallelIteratingSystem() {}

    /** Processes one entity, on any thread. */
    protected abstract void process(int entityId);

    @Override
    protected final void processSystem() {
        IntBag entities = subscription.getEntities();
        ids = entities.getData();
        SystemInvocationStrategy strategy = world.getInvocationStrategy();
        loop.run(
                strategy instanceof ScheduledStrategy ? ((ScheduledStrategy) strategy).workers : null, entities.size());
    }

    private void visit(int index) {
        process(ids[index]);
    }

    /**
     * Makes a change when the loop ends, on the thread that called it, in the order of the entities. Use it to add and
     * remove entities and components. Outside the loop, the change is made at once.
     */
    protected final void defer(Runnable change) {
        loop.defer(change);
    }

    /** After a change, artemis refills the bag of a subscription or an {@link EntitySystem} when it is next read. */
    private final class Subscriptions implements EntityLoop.Families {
        private @Nullable BagWatch bags;

        @Override
        public void beforeVisit() {
            for (int i = 0; i < count(); i++) {
                world.getAspectSubscriptionManager().getSubscriptions().get(i).getEntities();
            }
            ImmutableBag<BaseSystem> systems = world.getSystems();
            for (int i = 0; i < systems.size(); i++) {
                if (systems.get(i) instanceof EntitySystem) {
                    ((EntitySystem) systems.get(i)).getEntities();
                }
            }
        }

        @Override
        public int count() {
            return world.getAspectSubscriptionManager().getSubscriptions().size();
        }

        @Override
        public void watch() {
            if (bags == null) {
                bags = new BagWatch(world);
            }
            bags.begin();
        }

        @Override
        public @Nullable String endWatch(boolean trial) {
            if (bags == null || !bags.end()) {
                return null;
            }
            return "An entity of " + ParallelIteratingSystem.this.getClass().getName() + " walked a Bag with a"
                    + " for-each, and a Bag has one iterator for all threads. Walk it by index, with size() and get(i).";
        }
    }
}
