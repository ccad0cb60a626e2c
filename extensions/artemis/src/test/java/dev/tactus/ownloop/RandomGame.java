package dev.tactus.ownloop;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.Entity;
import com.artemis.EntitySubscription;
import com.artemis.EntitySystem;
import com.artemis.InvocationStrategy;
import com.artemis.SystemInvocationStrategy;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.Bag;
import com.artemis.utils.BitVector;
import com.artemis.utils.IntBag;
import dev.tactus.artemis.ParallelIteratingSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/**
 * A game that draws its every move from one seed, so that any difference between two runs grows and shows. A world's
 * systems are fixed, so each seed leaves some out from the start.
 */
final class RandomGame {
    record Ping(int number) {}

    public static final class Heat extends Component {
        float value;
        int seen;
    }

    public static final class Mark extends Component {}

    abstract static class Actor extends BaseEntitySystem {
        RandomGame game;

        Actor() {
            super(Aspect.all(Mark.class));
        }

        @Override
        protected void processSystem() {
            game.act(this);
        }

        @Override
        protected void inserted(int id) {
            game.hear(this, "+", id);
        }

        @Override
        protected void removed(int id) {
            game.hear(this, "-", id);
        }
    }

    static final class A extends Actor {}

    static final class B extends Actor {}

    static final class C extends Actor {}

    static final class D extends Actor {}

    static final class E extends Actor {}

    static final class Cooling extends ParallelIteratingSystem {
        Cooling() {
            super(Aspect.all(Heat.class));
        }

        @Override
        protected void process(int id) {
            if (cool(world, id)) {
                defer(() -> world.delete(id));
            }
        }
    }

    static final class SerialCooling extends IteratingSystem {
        SerialCooling() {
            super(Aspect.all(Heat.class));
        }

        @Override
        protected void process(int id) {
            if (cool(world, id)) {
                world.delete(id);
            }
        }
    }

    /** Only the sensing systems read its subscription and its bag, which are thus stale when they begin. */
    static final class Unmarked extends EntitySystem {
        Unmarked() {
            super(Aspect.all(Heat.class).exclude(Mark.class));
        }

        @Override
        protected void processSystem() {}
    }

    static final class Sensing extends ParallelIteratingSystem {
        Sensing() {
            super(Aspect.all(Heat.class));
        }

        @Override
        protected void process(int id) {
            sense(world, id);
        }
    }

    static final class SerialSensing extends IteratingSystem {
        SerialSensing() {
            super(Aspect.all(Heat.class));
        }

        @Override
        protected void process(int id) {
            sense(world, id);
        }
    }

    final World world;
    Consumer<Ping> fire = this::handle;
    int pings;
    private final List<String> log = new ArrayList<>();

    private final Random random;
    private final List<BaseSystem> systems = new ArrayList<>();

    RandomGame(SystemInvocationStrategy strategy, long seed) {
        random = new Random(seed);
        for (Actor actor : List.of(new A(), new B(), new C(), new D(), new E())) {
            actor.game = this;
            if (random.nextInt(5) > 0) {
                systems.add(actor);
            }
            if (actor instanceof C) {
                systems.add(strategy instanceof InvocationStrategy ? new SerialCooling() : new Cooling());
            }
            if (actor instanceof D) {
                systems.add(strategy instanceof InvocationStrategy ? new SerialSensing() : new Sensing());
            }
        }
        WorldConfiguration configuration = new WorldConfiguration().setInvocationStrategy(strategy);
        systems.forEach(configuration::setSystem);
        configuration.setSystem(new Unmarked());
        world = new World(configuration);
    }

    private static boolean cool(World world, int id) {
        Heat heat = world.getMapper(Heat.class).get(id);
        heat.value -= world.delta;
        return heat.value < 0;
    }

    /** Reads each kind of subscription in each way. */
    private static void sense(World world, int id) {
        List<Object> seen = new ArrayList<>();
        Unmarked unmarked = world.getSystem(Unmarked.class);
        for (EntitySubscription subscription : List.of(
                unmarked.getSubscription(),
                world.getAspectSubscriptionManager().get(Aspect.all()),
                world.getAspectSubscriptionManager().get(Aspect.all(Heat.class)))) {
            IntBag ids = subscription.getEntities();
            for (int i = 0; i < ids.size(); i++) {
                seen.add(ids.get(i) + ids.getData()[i]);
            }
            seen.add(ids.contains(id));
            BitVector bits = subscription.getActiveEntityIds();
            for (int other = bits.nextSetBit(0); other >= 0; other = bits.nextSetBit(other + 1)) {
                seen.add(world.getMapper(Mark.class).has(other));
            }
        }
        seen.add(unmarked.getEntityIds().size());
        Bag<Entity> entities = unmarked.getEntities();
        for (int i = 0; i < entities.size(); i++) {
            seen.add(entities.get(i).getComponent(Heat.class).value);
        }
        world.getMapper(Heat.class).get(id).seen = seen.hashCode();
    }

    private IntBag all() {
        return world.getAspectSubscriptionManager().get(Aspect.all(Heat.class)).getEntities();
    }

    /** Makes the changes between two frames, and returns the next one's length. */
    float betweenFrames() {
        for (int i = random.nextInt(4); i > 0; i--) {
            change();
        }
        return random.nextInt(20) == 0 ? 0.3f + random.nextFloat() : random.nextFloat() / 30;
    }

    private void act(Actor actor) {
        log.add(actor.getClass().getSimpleName() + " " + world.delta + " " + describe());
        IntBag marked = actor.getEntityIds();
        for (int i = 0; i < marked.size(); i++) {
            if (random.nextInt(8) == 0) {
                change(marked.get(i));
            }
        }
        change();
        if (random.nextInt(6) == 0) {
            fire.accept(new Ping(random.nextInt()));
        }
    }

    private void change() {
        if (all().isEmpty() || random.nextBoolean()) {
            world.getMapper(Heat.class).create(world.create()).value = random.nextFloat();
        } else {
            change(all().get(random.nextInt(all().size())));
        }
    }

    private void change(int id) {
        switch (random.nextInt(10)) {
            case 0 -> world.delete(id);
            case 1, 2 -> world.getMapper(Mark.class).remove(id);
            case 3 -> toggle();
            case 4 -> world.setDelta(world.delta * 0.75f);
            default -> world.getMapper(Mark.class).create(id);
        }
    }

    private void toggle() {
        systems.get(random.nextInt(systems.size())).setEnabled(random.nextInt(3) > 0);
    }

    private void hear(Actor actor, String what, int id) {
        log.add(actor.getClass().getSimpleName() + what + id + " " + world.delta);
        switch (random.nextInt(25)) {
            case 0 -> fire.accept(new Ping(id));
            case 1 -> toggle();
            case 2 -> world.getMapper(Heat.class).create(world.create()).value = 0.1f;
            default -> {}
        }
    }

    void handle(Ping ping) {
        pings++;
        log.add("ping " + ping.number() + " " + world.delta);
        world.getMapper(Heat.class).create(world.create()).value = 0.2f;
        log.add(describe());
    }

    /** What has happened since the last call, and how the entities stand now. */
    List<String> takeLog() {
        log.add(describe());
        List<String> taken = List.copyOf(log);
        log.clear();
        return taken;
    }

    private String describe() {
        StringBuilder text = new StringBuilder();
        IntBag ids = all();
        for (int i = 0; i < ids.size(); i++) {
            text.append(ids.get(i))
                    .append(world.getMapper(Mark.class).has(ids.get(i)) ? "*" : "=")
                    .append(world.getMapper(Heat.class).get(ids.get(i)).value)
                    .append('/')
                    .append(world.getMapper(Heat.class).get(ids.get(i)).seen)
                    .append(' ');
        }
        return text.toString();
    }
}
