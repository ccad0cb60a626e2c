package dev.tactus.benchmarks.dispatch;

import static com.google.common.truth.Truth.assertWithMessage;

import java.util.Arrays;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class DispatchBenchmarkTest {
    private final DispatchBenchmark benchmark = new DispatchBenchmark();

    @Test
    void everyContenderRunsEverySystemOnceAFrame() {
        check(new DispatchBenchmark.ByHand(), benchmark::byHand);
        check(new DispatchBenchmark.Tactus(), benchmark::tactus);
        check(new DispatchBenchmark.Loop(), benchmark::interfaceLoop);
        check(new DispatchBenchmark.Ashley(), benchmark::ashley);
        check(new DispatchBenchmark.Artemis(), benchmark::artemis);
    }

    private static <T extends DispatchBenchmark.Contestant> void check(T state, Consumer<T> frame) {
        state.systems = 10;
        state.dt = 0.125f;
        state.setUp();
        frame.accept(state);
        frame.accept(state);
        float[] expected = new float[10];
        Arrays.fill(expected, 0.25f);
        assertWithMessage(state.getClass().getSimpleName())
                .that(state.counters.values)
                .isEqualTo(expected);
    }
}
