package dev.tactus.ownloop;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntityListener;
import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import com.badlogic.ashley.utils.ImmutableArray;
import com.badlogic.gdx.utils.Pool;
import dev.tactus.ashley.ParallelIteratingSystem;
import dev.tactus.ashley.ScheduledEngine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.StreamSupport;

/** A game that draws its every move from one seed, so that any difference between two runs grows and shows. */
final class RandomGame implements EntityListener {
    static final Family HOT = Family.all(Heat.class).get();
    static final Family MARKED = Family.all(Mark.class).get();
    static final Family UNMARKED = Family.exclude(Mark.class).get();
    private static final List<Supplier<Actor>> KINDS = List.of(A::new, B::new, C::new, D::new, E::new, F::new);

    record Ping(int number) {}

    public static final class Heat implements Component, Pool.Poolable {
        float value;
        int seen;

        @Override
        public void reset() {
            value = 0;
            seen = 0;
        }
    }

    public static final class Mark implements Component {}

    abstract static class Actor extends EntitySystem {
        RandomGame game;
        boolean leaving;

        @Override
        public void update(float dt) {
            game.act(this, dt);
        }
    }

    static final class A extends Actor {}

    static final class B extends Actor {}

    static final class C extends Actor {}

    static final class D extends Actor {}

    static final class E extends Actor {}

    static final class F extends Actor {}

    static final class Cooling extends ParallelIteratingSystem {
        Cooling() {
            super(HOT, 25);
        }

        @Override
        protected void processEntity(Entity entity, float dt) {
            if (cool(entity, dt)) {
                defer(() -> getEngine().removeEntity(entity));
            }
        }
    }

    static final class SerialCooling extends IteratingSystem {
        SerialCooling() {
            super(HOT, 25);
        }

        @Override
        protected void processEntity(Entity entity, float dt) {
            if (cool(entity, dt)) {
                getEngine().removeEntity(entity);
            }
        }
    }

    static final class Sensing extends ParallelIteratingSystem {
        Sensing() {
            super(HOT, 35);
        }

        @Override
        protected void processEntity(Entity entity, float dt) {
            sense(getEngine(), entity);
        }
    }

    static final class SerialSensing extends IteratingSystem {
        SerialSensing() {
            super(HOT, 35);
        }

        @Override
        protected void processEntity(Entity entity, float dt) {
            sense(getEngine(), entity);
        }
    }

    Consumer<Ping> fire = this::handle;
    int pings;
    private final List<String> log = new ArrayList<>();

    private final Engine engine;
    private final Random random;
    private final Actor[] actors = new Actor[KINDS.size()];
    private final IdentityHashMap<Entity, Integer> names = new IdentityHashMap<>();
    private int depth;

    /** A handler that is fired between frames is a call of its own, and Ashley's loop has nothing like it. */
    private boolean inFrame;

    RandomGame(Engine engine, long seed) {
        this.engine = engine;
        random = new Random(seed);
        engine.addSystem(engine instanceof ScheduledEngine ? new Cooling() : new SerialCooling());
        engine.addSystem(engine instanceof ScheduledEngine ? new Sensing() : new SerialSensing());
        for (int i = 0; i < actors.length; i++) {
            if (random.nextInt(4) > 0) {
                add(i);
            }
        }
        engine.addEntityListener(MARKED, this);
    }

    private static boolean cool(Entity entity, float dt) {
        Heat heat = entity.getComponent(Heat.class);
        heat.value -= dt;
        return heat.value < 0;
    }

    /** Reads each kind of array in each way. Nothing else asks for {@link #UNMARKED}, so a loop is the first to. */
    private static void sense(Engine engine, Entity entity) {
        List<Object> seen = new ArrayList<>();
        Consumer<Entity> see = other -> seen.add(other.getComponent(Heat.class).value);
        for (ImmutableArray<Entity> array : List.of(
                engine.getEntitiesFor(MARKED),
                engine.getEntitiesFor(UNMARKED),
                engine.getEntitiesFor(HOT),
                engine.getEntities())) {
            for (Entity other : array) {
                see.accept(other);
                seen.add(other.equals(entity) && array.iterator().next().equals(entity));
                if (other.equals(entity)) {
                    // Ashley's own second iterator has just ended the first.
                    break;
                }
            }
            array.forEach(see);
            StreamSupport.stream(array.spliterator(), false).limit(2).forEach(see);
            Arrays.stream(array.toArray(Entity.class)).limit(2).forEach(see);
            seen.add(array.contains(entity, true));
            seen.add(array.indexOf(entity, true) + array.lastIndexOf(entity, false));
            if (array.size() > 0) {
                List.of(array.first(), array.peek(), array.get(array.size() / 2))
                        .forEach(see);
            }
        }
        for (EntitySystem system : engine.getSystems()) {
            // Only the scheduled game removes a leaving system at once.
            if (!(system instanceof Actor actor && actor.leaving)) {
                seen.add(system.priority);
            }
        }
        entity.getComponent(Heat.class).seen = seen.hashCode();
    }

    private void add(int kind) {
        actors[kind] = KINDS.get(kind).get();
        actors[kind].game = this;
        actors[kind].priority = 10 * kind;
        engine.addSystem(actors[kind]);
    }

    private void remove(int kind) {
        engine.removeSystem(actors[kind]);
        actors[kind] = null;
    }

    /** Makes the changes between two frames, and returns the next one's length. */
    float betweenFrames() {
        inFrame = false;
        for (int kind = 0; kind < actors.length; kind++) {
            if (actors[kind] != null && actors[kind].leaving) {
                remove(kind);
            }
        }
        int kind = random.nextInt(4 * actors.length);
        if (kind < actors.length && (actors[kind] == null || random.nextBoolean())) {
            add(kind);
        } else if (kind < actors.length) {
            remove(kind);
        }
        for (int i = random.nextInt(4); i > 0; i--) {
            change();
        }
        inFrame = true;
        return random.nextInt(20) == 0 ? 0.3f + random.nextFloat() : random.nextFloat() / 30;
    }

    private void act(Actor actor, float dt) {
        log.add(actor.getClass().getSimpleName() + " " + dt + " " + describe());
        for (int i = 0; i < engine.getEntitiesFor(MARKED).size(); i++) {
            if (random.nextInt(8) == 0) {
                change(engine.getEntitiesFor(MARKED).get(i));
            }
        }
        change();
        if (random.nextInt(10) == 0) {
            changeSystem(actor.priority / 10, random.nextInt(actors.length));
        }
    }

    private void changeSystem(int running, int kind) {
        Actor target = actors[kind];
        if (kind > running && (target == null || random.nextBoolean())) {
            add(kind);
        } else if (kind > running) {
            remove(kind);
        } else if (target != null && !target.leaving && random.nextBoolean()) {
            add(kind);
        } else if (target != null && !target.leaving) {
            // Ashley's own loop would skip the next system, so there this waits for the end of the frame.
            target.leaving = true;
            if (engine instanceof ScheduledEngine) {
                engine.removeSystem(target);
            }
        }
    }

    private void change() {
        int size = engine.getEntities().size();
        if (size == 0 || random.nextBoolean()) {
            Entity entity = engine.createEntity();
            names.putIfAbsent(entity, names.size());
            Heat heat = engine.createComponent(Heat.class);
            heat.value += random.nextFloat();
            engine.addEntity(entity.add(heat));
        } else {
            change(engine.getEntities().get(random.nextInt(size)));
        }
    }

    private void change(Entity entity) {
        switch (random.nextInt(12)) {
            case 0, 1 -> engine.removeEntity(entity);
            case 2, 3 -> entity.remove(Mark.class);
            case 4 -> {
                if (inFrame) {
                    ping();
                }
            }
            case 5 -> {
                Actor actor = actors[random.nextInt(actors.length)];
                boolean on = random.nextInt(3) > 0;
                if (actor != null) {
                    actor.setProcessing(on);
                }
            }
            default -> entity.add(engine.createComponent(Mark.class));
        }
    }

    private void ping() {
        if (depth < 2) {
            depth++;
            fire.accept(new Ping(random.nextInt()));
            depth--;
        }
    }

    void handle(Ping ping) {
        pings++;
        log.add("ping " + ping.number());
        if (engine.getEntities().size() > 0 && random.nextBoolean()) {
            engine.removeEntity(engine.getEntities().first());
        }
        log.add(describe());
    }

    @Override
    public void entityAdded(Entity entity) {
        log.add("+" + names.get(entity));
        react(entity);
    }

    @Override
    public void entityRemoved(Entity entity) {
        log.add("-" + names.get(entity));
        react(entity);
    }

    private void react(Entity entity) {
        int move = random.nextInt(6);
        if (move == 0) {
            ping();
        } else if (move == 1 && !entity.isRemoving()) {
            engine.removeEntity(entity);
        }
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
        for (int i = 0; i < engine.getEntities().size(); i++) {
            Entity entity = engine.getEntities().get(i);
            text.append(names.get(entity))
                    .append(entity.isScheduledForRemoval() ? "x" : "=")
                    .append(entity.getComponent(Heat.class).value)
                    .append('/')
                    .append(entity.getComponent(Heat.class).seen)
                    .append(' ');
        }
        return text.append(engine.getEntitiesFor(MARKED).size()).toString();
    }
}
