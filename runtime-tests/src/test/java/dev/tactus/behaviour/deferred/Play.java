package dev.tactus.behaviour.deferred;

import static dev.tactus.ErrorPolicy.CONTINUE;
import static dev.tactus.ErrorPolicy.DISABLE;
import static dev.tactus.ErrorPolicy.PROPAGATE;

import dev.tactus.Around;
import dev.tactus.ErrorPolicy;
import dev.tactus.ForEach;
import dev.tactus.OnEnter;
import dev.tactus.Overlapped;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.RunIf;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.Shared;
import dev.tactus.States;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Cleanup;
import dev.tactus.phases.Draw;
import dev.tactus.phases.First;
import dev.tactus.phases.Last;
import dev.tactus.phases.PostUpdate;
import dev.tactus.phases.PreRender;
import dev.tactus.phases.RenderStep;
import dev.tactus.phases.Startup;
import dev.tactus.phases.Update;
import dev.tactus.phases.UserInput;
import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.Invocation;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;
import dev.tactus.runtime.Tasks;
import dev.tactus.runtime.Workers;
import java.util.List;
import java.util.function.Consumer;

/** A game with one of each kind of user code. A test picks one, and says what it does in the next frame. */
@Shared
final class Play implements AutoCloseable {
    enum Actor {
        POSTED_HANDLER,
        ON_ENTER,
        SYSTEM,
        SYSTEM_WITH_A_KEPT_REFERENCE,
        ELEMENT,
        MEMBER,
        CONDITION_THAT_SAYS_NO,
        CONDITION_THAT_SAYS_YES,
        GATED_SYSTEM,
        PARALLEL_SYSTEM,
        PARALLEL_ELEMENT,
        INDEX_OF_A_RANGE,
        TASK,
        BLOCKING_SCRIPT,
        QUEUED_HANDLER,
        WRAPPED_SYSTEM,
        WRAPPER,
        BOUND_CALLBACK,
        CONNECTED_CALLBACK,
        OVERLAPPED_SYSTEM,
        OVERLAPPED_ELEMENT;

        /** These come last, so nothing follows them in the frame. */
        boolean isOverlapped() {
            return compareTo(OVERLAPPED_SYSTEM) >= 0;
        }
    }

    record Cue() {}

    @States({Closed.class, Open.class})
    interface Curtain {}

    interface Closed extends Curtain {}

    interface Open extends Curtain {}

    static final class Cast {
        @Phase(Startup.class)
        static void prepare(Play play, Deferred deferred, Tasks tasks, Events<Cue> cues, Events<String> news) {
            tasks.setBudget(Double.POSITIVE_INFINITY);
            play.kept = deferred;
            play.tasks = tasks;
            play.cues = cues;
            play.news = news;
        }

        @RunOn(String.class)
        static void hear(String news, Play play) {
            play.heard.add(news);
        }

        @RunOn(Cue.class)
        static void handler(Play play, Deferred deferred) {
            play.enter(Actor.POSTED_HANDLER, deferred);
        }

        @OnEnter(Open.class)
        static void onEnter(Play play, Deferred deferred) {
            play.enter(Actor.ON_ENTER, deferred);
        }

        @Phase(UserInput.class)
        static void system(Play play, Deferred deferred) {
            play.enter(Actor.SYSTEM, deferred);
        }

        @Phase(UserInput.class)
        static void keeper(Play play) {
            play.enter(Actor.SYSTEM_WITH_A_KEPT_REFERENCE, play.kept);
        }

        @Phase(UserInput.class)
        static void element(@ForEach Integer element, Play play, Deferred deferred) {
            play.enter(Actor.ELEMENT, deferred);
        }

        @Phase(UserInput.class)
        static void member(@ForEach String member, Play play, Deferred deferred) {
            play.enter(Actor.MEMBER, deferred);
        }

        @Phase(UserInput.class)
        @RunIf(method = "no")
        static void never() {}

        static boolean no(Play play, Deferred deferred) {
            play.enter(Actor.CONDITION_THAT_SAYS_NO, deferred);
            return false;
        }

        @Phase(UserInput.class)
        @RunIf(method = "yes")
        static void gated(Play play, Deferred deferred) {
            play.enter(Actor.GATED_SYSTEM, deferred);
        }

        static boolean yes(Play play, Deferred deferred) {
            play.enter(Actor.CONDITION_THAT_SAYS_YES, deferred);
            return true;
        }

        @Phase(RenderStep.class)
        @Parallel
        static void parallel(Play play, Deferred deferred) {
            play.enter(Actor.PARALLEL_SYSTEM, deferred);
        }

        @Phase(PreRender.class)
        @Parallel
        static void parallelElement(@ForEach Integer element, Play play, Deferred deferred) {
            play.enter(Actor.PARALLEL_ELEMENT, deferred);
        }

        @Phase(Draw.class)
        static void range(Workers workers, Play play, Deferred deferred) {
            workers.forRange(0, 1, i -> play.enter(Actor.INDEX_OF_A_RANGE, deferred));
        }

        @RunOn(Cue.class)
        @Phase(Cleanup.class)
        static void queued(Play play, Deferred deferred) {
            play.enter(Actor.QUEUED_HANDLER, deferred);
        }

        @Phase(First.class)
        static void wrapped(Play play, Deferred deferred) {
            play.enter(Actor.WRAPPED_SYSTEM, deferred);
        }

        @Around(First.class)
        static void wrapper(Invocation call, Play play, Deferred deferred) {
            call.proceed();
            play.enter(Actor.WRAPPER, deferred);
        }

        @Phase(PostUpdate.class)
        static void end(Play play) {
            play.enter(null, null);
        }

        @Phase(Last.class)
        @Overlapped
        static void overlapped(Play play, Deferred deferred) {
            play.enter(Actor.OVERLAPPED_SYSTEM, deferred);
        }

        @Phase(Last.class)
        @Overlapped
        static void overlappedElement(@ForEach Integer element, Play play, Deferred deferred) {
            play.enter(Actor.OVERLAPPED_ELEMENT, deferred);
        }
    }

    @Schedule(value = Cast.class, open = Update.class)
    record Propagating(Play play, Workers workers, List<Integer> elements, Population<String> members) {}

    @Schedule(value = Cast.class, open = Update.class, onError = CONTINUE)
    record Continuing(Play play, Workers workers, List<Integer> elements, Population<String> members) {}

    @Schedule(value = Cast.class, open = Update.class, onError = DISABLE)
    record Disabling(Play play, Workers workers, List<Integer> elements, Population<String> members) {}

    /** Gets {@code "next"} when the first code after the actor's begins. */
    final Log log = new Log();

    final Log heard = new Log();
    final Log reported = new Log();
    final Dispatcher game;
    Events<String> news;

    private final Workers workers;
    private Deferred kept;
    private Tasks tasks;
    private Events<Cue> cues;
    private volatile Actor chosen;
    private volatile boolean justActed;
    private Consumer<Deferred> part;

    Play(ErrorPolicy policy, int threads) {
        workers = Workers.of(threads);
        Population<String> members = new Population<>();
        members.add("member", ProcessingLevel.HIGH);
        game = switch (policy) {
            case PROPAGATE -> new Play_PropagatingDispatcher(new Propagating(this, workers, List.of(1), members));
            case CONTINUE -> new Play_ContinuingDispatcher(new Continuing(this, workers, List.of(1), members));
            case DISABLE -> new Play_DisablingDispatcher(new Disabling(this, workers, List.of(1), members));
        };
        if (policy != PROPAGATE) {
            game.setErrorHandler((system, subject, e) -> reported.add(e.getMessage()));
        }
        game.bind(Update.class, "bound", 0, dt -> enter(Actor.BOUND_CALLBACK, kept));
        game.connect(Update.class, dt -> enter(Actor.CONNECTED_CALLBACK, kept));
        game.frame(0.02);
    }

    /** Runs a frame in which this actor, and no other, plays the part. */
    void frame(Actor actor, Consumer<Deferred> itsPart) {
        part = itsPart;
        chosen = actor;
        cues.post(new Cue());
        game.setState(Open.class);
        tasks.spawn(() -> enter(Actor.TASK, kept));
        tasks.blockingScript(Thread::new, waiter -> enter(Actor.BLOCKING_SCRIPT, kept));
        try {
            game.frame(0.02);
        } finally {
            justActed = false;
        }
    }

    private void enter(Actor actor, Deferred deferred) {
        if (actor != null && actor == chosen) {
            chosen = null;
            justActed = !actor.isOverlapped();
            part.accept(deferred);
        } else if (justActed) {
            justActed = false;
            log.add("next");
        }
    }

    @Override
    public void close() {
        game.close();
        workers.close();
    }
}
