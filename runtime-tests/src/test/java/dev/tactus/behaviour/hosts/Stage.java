package dev.tactus.behaviour.hosts;

import dev.tactus.EntryMethod;
import dev.tactus.behaviour.Log;
import dev.tactus.runtime.SystemHost;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;

/** An engine that tells nobody when its systems change, and counts how often they are read. */
@EntryMethod("tick")
class Stage implements SystemHost<Stage.Actor> {
    static class Actor {
        Log log = new Log();
        Runnable script = () -> {};

        public void tick(float dt) {
            log.add(getClass().getSimpleName());
            script.run();
        }

        /** Gives it something to do in its next tick alone. */
        final Actor once(Runnable change) {
            script = () -> {
                script = () -> {};
                change.run();
            };
            return this;
        }
    }

    final Log log = new Log();
    final List<Actor> actors = new ArrayList<>();
    long reads;

    private final List<Actor> view = new AbstractList<>() {
        @Override
        public Actor get(int index) {
            reads++;
            return actors.get(index);
        }

        @Override
        public int size() {
            return actors.size();
        }
    };

    final void add(Actor... more) {
        for (Actor actor : more) {
            insert(actors.size(), actor);
        }
    }

    final void insert(int index, Actor actor) {
        actor.log = log;
        actors.add(index, actor);
    }

    final void replace(int index, Actor actor) {
        actors.remove(index);
        insert(index, actor);
    }

    @Override
    public List<Actor> hostedSystems() {
        return view;
    }

    @Override
    public boolean mayRun(Actor system) {
        return true;
    }

    @Override
    public void runSystem(Actor system, float dt) {
        system.tick(dt);
    }

    @Override
    public void runAsSystem(float dt, Runnable call) {
        call.run();
    }
}
