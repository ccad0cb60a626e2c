package dev.tactus.behaviour.parallel;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.OnEnter;
import dev.tactus.OnExit;
import dev.tactus.Overlapped;
import dev.tactus.Phase;
import dev.tactus.Rate;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.Shared;
import dev.tactus.States;
import dev.tactus.behaviour.Log;
import dev.tactus.behaviour.Straggler;
import dev.tactus.phases.Draw;
import dev.tactus.phases.Physics;
import dev.tactus.phases.PreRender;
import dev.tactus.phases.RenderStep;
import dev.tactus.phases.Shutdown;
import dev.tactus.phases.Startup;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.Tasks;
import dev.tactus.runtime.Workers;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An overlapped system is joined on every way out of its call, and before anything that could touch what it takes. */
@ParameterizedClass
@ValueSource(ints = {1, 4})
final class JoinTest {
    /** Not shared: whoever takes it may race. */
    static final class World {
        private final Straggler straggler = new Straggler();
        private final Log log = new Log();
        private int version;

        void change() {
            log.add("changed to " + ++version);
        }

        void draw() {
            straggler.linger();
            log.add("drew " + version);
        }
    }

    record Paint(int repeats) {}

    private final World world = new World();
    private final Log log = world.log;
    private final Workers workers;

    JoinTest(int threads) {
        workers = Workers.of(threads);
    }

    @AfterEach
    void closeWorkers() {
        workers.close();
    }

    @Schedule(Handlers.class)
    record Handlers(Workers workers, World world, Runnable afterwards) {
        @RunOn(Paint.class)
        @Overlapped
        static void draw(World world) {
            world.draw();
        }

        @RunOn(Paint.class)
        static void then(Runnable afterwards) {
            afterwards.run();
        }

        @RunOn(Runnable.class)
        static void perform(Runnable action) {
            action.run();
        }
    }

    @Test
    void beforeFireReturns() {
        try (var game = new JoinTest_HandlersDispatcher(new Handlers(workers, world, () -> {}))) {
            game.fire(() -> {
                game.fire(new Paint(0));
                world.change();
            });
            log.expect("drew 0", "changed to 1");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void beforeFireThrows(boolean anError) {
        Runnable fail = () -> {
            if (anError) {
                throw new StackOverflowError();
            }
            throw new ArithmeticException();
        };
        try (var game = new JoinTest_HandlersDispatcher(new Handlers(workers, world, fail))) {
            Class<? extends Throwable> expected = anError ? StackOverflowError.class : ArithmeticException.class;
            game.fire(() -> {
                assertThrows(expected, () -> game.fire(new Paint(0)));
                world.change();
            });
            log.expect("drew 0", "changed to 1");
        }
    }

    @Schedule(value = Drawing.class, open = Update.class)
    record Drawing(Workers workers, World world) {
        @Phase(Startup.class)
        static void start(Tasks tasks) {
            tasks.setBudget(Double.POSITIVE_INFINITY);
        }

        @Phase(Draw.class)
        @Overlapped
        static void draw(World world) {
            world.draw();
        }

        @RunOn(Runnable.class)
        static void perform(Runnable action) {
            action.run();
        }

        @Phase(Shutdown.class)
        static void stop(World world) {
            world.change();
        }
    }

    private JoinTest_DrawingDispatcher drawing() {
        var game = new JoinTest_DrawingDispatcher(new Drawing(workers, world));
        game.beginFrame(0.02);
        return game;
    }

    @Test
    void beforeAFrameOrAPhaseThatAHandlerRunsReturns() {
        try (var game = drawing()) {
            game.fire(() -> {
                game.frame(0.02);
                world.change();
                game.run(Draw.class);
                world.change();
            });
            log.expect("drew 0", "changed to 1", "drew 1", "changed to 2");
        }
    }

    @Test
    void beforeATask() {
        try (var game = drawing()) {
            game.tasks().spawn(world::change);
            game.frame(0.02);
            game.tasks().blockingScript(Thread::new, waiter -> world.change());
            game.frame(0.02);
            log.expect("drew 0", "changed to 1", "drew 1", "changed to 2");
        }
    }

    @Test
    void beforeACallback() {
        try (var game = drawing()) {
            game.bind(Update.class, "mod", 0, dt -> world.change());
            game.frame(0.02);
            game.unbind("mod");
            game.connect(Update.class, dt -> world.change());
            game.frame(0.02);
            log.expect("drew 0", "changed to 1", "drew 1", "changed to 2");
        }
    }

    @Schedule(Quitting.class)
    record Quitting(Workers workers, World world) {
        @Phase(Draw.class)
        @Overlapped
        static void draw(World world) {
            world.draw();
        }

        @Phase(Update.class)
        static void quit(Dispatcher game) {
            game.close();
        }

        @Phase(Shutdown.class)
        static void stop(World world) {
            world.change();
        }
    }

    @Test
    void beforeAShutdownThatTheFrameAskedFor() {
        new JoinTest_QuittingDispatcher(new Quitting(workers, world)).frame(0.02);
        log.expect("drew 0", "changed to 1");
    }

    @Schedule(value = Stepping.class, rates = @Rate(of = Physics.class, hz = 16))
    record Stepping(Workers workers, World world) {
        @Phase(Physics.class)
        @Overlapped
        static void trace(World world, FrameTime time, Deferred deferred) {
            world.draw();
            world.log.add(time.elapsed());
            deferred.add(world::change);
        }
    }

    @Test
    void beforeItsOwnRunInALaterStep() {
        try (var game = new JoinTest_SteppingDispatcher(new Stepping(workers, world))) {
            game.frame(0.125);
            log.expect("drew 0", 0.0625, "changed to 1", "drew 1", 0.125, "changed to 2");
        }
    }

    @Schedule(value = SteppingMods.class, open = Physics.class, rates = @Rate(of = Physics.class, hz = 16))
    record SteppingMods(Workers workers, World world) {
        @Phase(Physics.class)
        @Overlapped
        static void trace(World world) {
            world.draw();
        }
    }

    @Test
    void beforeACallbackOfALaterStep() {
        try (var game = new JoinTest_SteppingModsDispatcher(new SteppingMods(workers, world))) {
            game.bind(Physics.class, "mod", -1, dt -> world.change());
            game.frame(0.125);
            log.expect("changed to 1", "drew 1", "changed to 2", "drew 2");
        }
    }

    @Schedule(Repeating.class)
    record Repeating(Workers workers, World world, @Shared Consumer<Paint> sender) {
        @RunOn(Paint.class)
        static void prepare(World world) {
            world.change();
        }

        @RunOn(Paint.class)
        @Overlapped
        static void draw(World world) {
            world.draw();
        }

        @RunOn(Paint.class)
        static void repeat(Paint paint, Consumer<Paint> sender) {
            if (paint.repeats() > 0) {
                sender.accept(new Paint(paint.repeats() - 1));
            }
        }
    }

    @Test
    void beforeItsEventIsFiredAgain() {
        var game = new JoinTest_RepeatingDispatcher[1];
        game[0] = new JoinTest_RepeatingDispatcher(new Repeating(workers, world, paint -> game[0].fire(paint)));
        game[0].fire(new Paint(1));
        log.expect("changed to 1", "drew 1", "changed to 2", "drew 2");

        game[0].post(new Paint(0));
        game[0].post(new Paint(0));
        game[0].frame(0.02);
        log.expect("changed to 3", "drew 3", "changed to 4", "drew 4");
        game[0].close();
    }

    @Schedule(Queueing.class)
    record Queueing(Workers workers, @Shared Straggler straggler, Log log) {
        @RunOn(Paint.class)
        @Phase(Draw.class)
        @Overlapped
        static void draw(Paint paint, Straggler straggler, Log log, Deferred deferred) {
            straggler.linger();
            log.add(paint.repeats());
            deferred.add(log.adds("change of " + paint.repeats()));
        }
    }

    @Test
    void beforeItGetsItsNextQueuedEvent() {
        try (var game = new JoinTest_QueueingDispatcher(new Queueing(workers, world.straggler, log))) {
            game.fire(new Paint(1));
            game.fire(new Paint(2));
            game.frame(0.02);
            log.expect(1, "change of 1", 2, "change of 2");
        }
    }

    @States({Loading.class, Ready.class})
    interface Stage {}

    interface Loading extends Stage {}

    interface Ready extends Stage {}

    @Schedule(Stages.class)
    record Stages(Workers workers, World world) {
        @Phase(Startup.class)
        @Overlapped
        static void splash(World world) {
            world.draw();
        }

        @OnEnter(Loading.class)
        static void load(World world) {
            world.change();
        }

        @OnExit(Loading.class)
        @Overlapped
        static void fade(World world) {
            world.draw();
        }

        @OnEnter(Ready.class)
        static void show(World world) {
            world.change();
        }
    }

    @Test
    void beforeTheGroupThatFollowsStartUpOrAnExit() {
        try (var game = new JoinTest_StagesDispatcher(new Stages(workers, world))) {
            game.frame(0.02);
            game.setState(Ready.class);
            game.frame(0.02);
            log.expect("drew 0", "changed to 1", "drew 1", "changed to 2");
        }
    }

    @Schedule(Layers.class)
    record Layers(Workers workers, World world, @Shared BiConsumer<String, Deferred> layer) {
        @Phase(RenderStep.class)
        @Overlapped
        static void back(BiConsumer<String, Deferred> layer, Deferred deferred) {
            layer.accept("back", deferred);
        }

        @Phase(PreRender.class)
        @Overlapped
        static void middle(BiConsumer<String, Deferred> layer, Deferred deferred) {
            layer.accept("middle", deferred);
        }

        @Phase(Draw.class)
        @Overlapped
        static void front(BiConsumer<String, Deferred> layer, Deferred deferred, World world) {
            world.draw();
            layer.accept("front", deferred);
        }
    }

    @Test
    void severalApplyTheirChangesInOrderOnceAllHaveEnded() {
        Layers root = new Layers(workers, world, (name, deferred) -> deferred.add(log.adds(name)));
        try (var game = new JoinTest_LayersDispatcher(root)) {
            game.frame(0.02);
            log.expect("drew 0", "back", "middle", "front");
        }
    }

    @Test
    void ofSeveralThatThrowTheFirstIsThrownAndAllAreJoined() {
        Layers root = new Layers(workers, world, (name, deferred) -> {
            deferred.add(log.adds(name));
            if (!name.equals("middle")) {
                throw new ArithmeticException(name);
            }
        });
        try (var game = new JoinTest_LayersDispatcher(root)) {
            Exception thrown = assertThrows(ArithmeticException.class, () -> game.frame(0.02));
            assertThat(thrown).hasMessageThat().isEqualTo("back");
            assertThat(thrown.getSuppressed()).hasLength(1);
            assertThat(thrown.getSuppressed()[0]).hasMessageThat().isEqualTo("front");
            log.expect("drew 0", "middle");
        }
    }
}
