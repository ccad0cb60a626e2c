package dev.tactus.behaviour.cost;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.ErrorPolicy.DISABLE;

import dev.tactus.Around;
import dev.tactus.Budget;
import dev.tactus.Chain;
import dev.tactus.ForEach;
import dev.tactus.InState;
import dev.tactus.OnEnter;
import dev.tactus.Overlapped;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.RunIf;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.Shared;
import dev.tactus.States;
import dev.tactus.Synchronize;
import dev.tactus.Toggle;
import dev.tactus.behaviour.Heap;
import dev.tactus.phases.Physics;
import dev.tactus.phases.Send;
import dev.tactus.phases.Simulation;
import dev.tactus.phases.StandardFrame;
import dev.tactus.phases.Startup;
import dev.tactus.phases.Update;
import dev.tactus.phases.UserInput;
import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.Invocation;
import dev.tactus.runtime.Script;
import dev.tactus.runtime.Tasks;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

final class AllocationTest {
    @States({Day.class, Night.class})
    interface Light {}

    interface Day extends Light {}

    interface Night extends Light {}

    static final class EveryKindOfFlow {
        int handled;

        boolean ready() {
            return true;
        }

        @Phase(Startup.class)
        void start(Dispatcher game) {
            game.connect(Update.class, dt -> {});
        }

        @Phase(UserInput.class)
        void drive(Dispatcher game, Events<String> events, FrameTime time) {
            game.setEnabled(EveryKindOfFlow.class, "gated", time.frame() % 2 == 0);
            game.setState(game.inState(Day.class) ? Night.class : Day.class);
            events.post("posted");
            events.fire("fired");
            events.fire("timed", time.alpha());
        }

        @Toggle
        @InState(Day.class)
        @RunIf(method = "ready")
        void gated(Deferred later) {
            later.add(() -> {});
        }

        @OnEnter(Night.class)
        void dusk() {}

        @RunOn(String.class)
        void now() {}

        @RunOn(String.class)
        @Phase(Physics.class)
        void queued() {
            handled++;
        }

        @Around(Simulation.class)
        static void wrap(Invocation call) {
            call.proceed();
        }

        @Parallel
        static void compute(@ForEach Integer n, Deferred later) {
            later.add(() -> {});
        }

        @Synchronize
        static void commit() {}

        @Phase(Send.class)
        @Overlapped
        static void send() {}
    }

    @Schedule(value = EveryKindOfFlow.class, open = Update.class)
    record Propagating(EveryKindOfFlow systems, List<Integer> numbers) {}

    @Schedule(value = EveryKindOfFlow.class, open = Update.class, onError = DISABLE)
    record Disabling(EveryKindOfFlow systems, List<Integer> numbers) {}

    @Schedule(value = EveryKindOfFlow.class, open = Update.class, instrument = true)
    record Probed(EveryKindOfFlow systems, List<Integer> numbers) {}

    private static final List<Integer> NUMBERS = List.of(1, 2, 3);

    static List<Function<EveryKindOfFlow, Dispatcher>> games() {
        return List.of(
                systems -> new AllocationTest_PropagatingDispatcher(new Propagating(systems, NUMBERS)),
                systems -> new AllocationTest_DisablingDispatcher(new Disabling(systems, NUMBERS)),
                systems -> new AllocationTest_ProbedDispatcher(new Probed(systems, NUMBERS)));
    }

    @ParameterizedTest
    @MethodSource("games")
    void aSteadyFrameWithEveryKindOfFlowAllocatesNothing(Function<EveryKindOfFlow, Dispatcher> build) {
        var systems = new EveryKindOfFlow();
        try (Dispatcher game = build.apply(systems)) {
            assertThat(Heap.steadyAllocation(() -> game.frame(1.0 / 60))).isEqualTo(0);
            // Three events a frame, of which the last post is still waiting.
            assertThat(systems.handled).isEqualTo(3 * game.time().frame() - 1);
        }
    }

    /** It reuses its iterator, so that all that is allocated is the dispatcher's. */
    @Shared
    static final class Seats implements Iterable<Integer> {
        private int taken;
        private final Iterator<Integer> reused = new Iterator<>() {
            @Override
            public boolean hasNext() {
                return taken < 3;
            }

            @Override
            public Integer next() {
                return taken++;
            }
        };

        @Override
        public Iterator<Integer> iterator() {
            taken = 0;
            return reused;
        }
    }

    @Chain
    @Schedule(value = Server.class, open = String.class)
    static final class Server {
        final Seats seats = new Seats();
        int runs;

        @Phase(Startup.class)
        void start(Dispatcher game, Tasks tasks) {
            game.subscribe(String.class, login -> runs++);
            tasks.script(waited -> {
                runs++;
                return Script.NEXT_FRAME;
            });
        }

        @Around(value = StandardFrame.class, whole = true)
        void tick(Invocation call, Events<String> logins) {
            logins.fire("login");
            call.proceed();
        }

        @RunOn(String.class)
        @Phase(Update.class)
        @Budget(members = 25)
        void admit() {
            runs++;
        }

        @RunOn(String.class)
        @Phase(Update.class)
        @Budget(seconds = 1)
        void load() {
            runs++;
        }

        @Parallel
        static void plan(@ForEach Integer seat) {}

        @Parallel
        static void move(@ForEach Integer seat) {}

        @Phase(Update.class)
        void count(@ForEach Integer seat) {
            runs++;
        }
    }

    @Test
    void aSteadyTickOfAServerAllocatesNothing() {
        var server = new Server();
        try (var game = new AllocationTest_ServerDispatcher(server)) {
            assertThat(Heap.steadyAllocation(() -> game.frame(1.0 / 60))).isEqualTo(0);
            assertThat(server.runs).isEqualTo(7 * game.time().frame());
        }
    }

    @Schedule(Wasteful.class)
    static final class Wasteful {
        Object kept;

        @Phase(Update.class)
        void make() {
            kept = new Object();
        }
    }

    @Test
    void theMeasureSeesAnAllocation() {
        var game = new AllocationTest_WastefulDispatcher(new Wasteful());
        assertThat(Heap.steadyAllocation(() -> game.frame(1.0 / 60))).isGreaterThan(0);
    }
}
