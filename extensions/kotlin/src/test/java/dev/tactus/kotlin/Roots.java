package dev.tactus.kotlin;

import dev.tactus.ErrorPolicy;
import dev.tactus.Every;
import dev.tactus.OnEnter;
import dev.tactus.OnExit;
import dev.tactus.Phase;
import dev.tactus.PhaseType;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.States;
import dev.tactus.Toggle;
import dev.tactus.phases.PostUpdate;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.Tasks;
import java.util.ArrayList;
import java.util.List;

/** The schedules of the tests. They are in Java, so that this module's build needs no second annotation processor. */
public final class Roots {
    private Roots() {}

    @States({Playing.class, Menu.class})
    public interface Screen {}

    public interface Playing extends Screen {}

    public interface Menu extends Screen {}

    @Phase(PostUpdate.class)
    public interface PlugIns extends PhaseType {}

    public record Hit(int damage) {}

    public record Unheard() {}

    public interface Sound {}

    public interface Knock extends Sound {}

    public record Rap(int times) implements Knock {}

    public record Ring() implements Sound {}

    /** What the systems did, and what start-up was given. */
    public static final class Stage {
        public final List<String> log = new ArrayList<>();
        public Tasks tasks;
        public Deferred deferred;
        public Events<Hit> hits;
        public Events<Sound> sounds;
        public Runnable onEnter = () -> {};
        public double lastDt;
        public int beats;
    }

    static final class Flow {
        private Flow() {}

        @OnEnter(Playing.class)
        static void enter(Stage stage, Tasks tasks, Deferred deferred, Events<Hit> hits, Events<Sound> sounds) {
            stage.tasks = tasks;
            stage.deferred = deferred;
            stage.hits = hits;
            stage.sounds = sounds;
            stage.onEnter.run();
        }

        @OnExit(Playing.class)
        static void exit(Stage stage) {
            stage.log.add("exit");
        }

        @RunOn(Hit.class)
        static void hit(Stage stage, double dt) {
            stage.lastDt = dt;
        }
    }

    public static final class Beat {
        private Beat() {}

        @Phase(Update.class)
        @Every(seconds = 1)
        @Toggle
        static void beat(Stage stage) {
            stage.beats++;
        }
    }

    @Schedule(
            value = {Flow.class, Beat.class},
            open = {Hit.class, Sound.class, PlugIns.class},
            saveable = true,
            unsaved = {Stage.class, Tasks.class, Hit.class, Sound.class})
    record Propagating(Stage stage) {}

    @Schedule(value = Flow.class, onError = ErrorPolicy.CONTINUE)
    record Continuing(Stage stage) {}

    @Schedule(value = Flow.class, onError = ErrorPolicy.DISABLE)
    record Disabling(Stage stage) {}

    public static Dispatcher of(Stage stage, ErrorPolicy policy) {
        return switch (policy) {
            case PROPAGATE -> new Roots_PropagatingDispatcher(new Propagating(stage));
            case CONTINUE -> new Roots_ContinuingDispatcher(new Continuing(stage));
            case DISABLE -> new Roots_DisablingDispatcher(new Disabling(stage));
        };
    }
}
