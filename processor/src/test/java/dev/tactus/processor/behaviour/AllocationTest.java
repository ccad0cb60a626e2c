package dev.tactus.processor.behaviour;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.processor.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class AllocationTest {
    /** The least of several batches, since the JVM itself allocates now and then. One object a frame would show in all. */
    private static final String MEASURE = """
            var threads = (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
            long least = Long.MAX_VALUE;
            for (int batch = 0; batch < 5; batch++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int i = 0; i < 300; i++) game.frame(1.0 / 60);
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            game.close();
            log(least);
            """;

    @ParameterizedTest
    @ValueSource(strings = {"onError = ErrorPolicy.PROPAGATE", "onError = ErrorPolicy.DISABLE", "instrument = true"})
    void aSteadyFrameWithEveryKindOfFlowAllocatesNothing(String attribute) {
        assertThat(Program.of("""
                @States({Day.class, Night.class}) interface Light {}
                interface Day extends Light {}
                interface Night extends Light {}
                @Schedule(open = Update.class, %s) class Game {
                    static final Runnable CHANGE = () -> {};
                    final List<Integer> numbers = List.of(1, 2, 3);
                    int handled;
                    boolean ready() { return true; }
                    @Phase(Startup.class) void start(Dispatcher game) { game.connect(Update.class, dt -> {}); }
                    @Phase(UserInput.class) void drive(Dispatcher game, Events<String> events, FrameTime time) {
                        game.setEnabled(Game.class, "gated", time.frame() %% 2 == 0);
                        game.setState(game.inState(Day.class) ? Night.class : Day.class);
                        events.post("posted");
                        events.fire("fired");
                        events.fire("timed", time.alpha());
                    }
                    @Toggle @InState(Day.class) @RunIf(method = "ready") void gated(Deferred later) { later.add(CHANGE); }
                    @OnEnter(Night.class) void dusk() {}
                    @RunOn(String.class) void now() {}
                    @RunOn(String.class) @Phase(Physics.class) void queued() { handled++; }
                    @Around(Simulation.class) static void wrap(Invocation call) { call.proceed(); }
                    @Parallel static void compute(@ForEach Integer n, Deferred later) { later.add(CHANGE); }
                    @Synchronize static void commit() {}
                    @Phase(Send.class) @Overlapped static void send() {}
                    @Phase(Shutdown.class) void show() { log(handled); }
                }
                """.formatted(attribute)).run(MEASURE))
                .containsExactly("4499", "0")
                .inOrder();
    }

    @Test
    void theMeasureSeesAnAllocation() {
        assertThat(Program.of(
                                "@Schedule class Game { Object kept; @Phase(Update.class) void make() { kept = new Object(); } }")
                        .run(MEASURE))
                .doesNotContain("0");
    }
}
