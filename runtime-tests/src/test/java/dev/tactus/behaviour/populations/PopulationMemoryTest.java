package dev.tactus.behaviour.populations;

import static com.google.common.truth.Truth.assertThat;

import com.sun.management.ThreadMXBean;
import dev.tactus.behaviour.Heap;
import dev.tactus.behaviour.Visitor;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class PopulationMemoryTest {
    private final Population<Object> world = new Population<>();
    private final Visitor<Object> system = new Visitor<>();

    private static List<Object> things(int count) {
        return Stream.generate(Object::new).limit(count).toList();
    }

    @Test
    void framesAllocateNothingOnceTheyAreSteadyEvenWithChanges() {
        List<Object> near = things(100);
        world.addSpread(near, ProcessingLevel.HIGH);
        world.addSpread(things(2000), ProcessingLevel.MEDIUM);
        long[] runs = {0};
        ObjDoubleConsumer<Object> count = (member, dt) -> runs[0]++;
        Visitor<Object> budgeted = Visitor.budgeted();
        int[] frames = {0};
        Runnable frame = () -> {
            Object thing = near.get(frames[0]++ % 100);
            world.remove(thing);
            world.add(thing, ProcessingLevel.OFF);
            world.setLevel(thing, ProcessingLevel.HIGH);
            world.wake(thing);
            system.pass(world, 1.0 / 60, count);
            budgeted.pass(world, 1.0 / 60, count);
        };
        for (int i = 0; i < 10_000; i++) {
            frame.run();
        }
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 10_000; i++) {
            frame.run();
        }
        // One long run, so that it holds the closing of holes. The JVM itself allocates a little when it compiles.
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(10_000);
        assertThat(runs[0]).isGreaterThan(2_000_000);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMemberTakesUnder100Bytes(boolean allHigh) {
        List<Object> things = things(1_000_000);
        long before = Heap.bytesInUse();
        world.addSpread(things, allHigh ? ProcessingLevel.HIGH : ProcessingLevel.LOW);
        world.wake(things.get(0));
        system.pass(world, 120, (member, dt) -> {});
        world.wake(things.get(0));
        long bytes = (Heap.bytesInUse() - before) / things.size();
        assertThat(world.members()).isEqualTo(things);
        assertThat(bytes).isAtLeast(8);
        assertThat(bytes).isLessThan(100);
    }

    @Test
    void aRemovedMemberIsLetGoAtOnce() {
        world.add(new Object(), ProcessingLevel.HIGH);
        WeakReference<Object> member = new WeakReference<>(world.members().get(0));
        system.pass(world, 1);
        world.remove(member.get());
        System.gc();
        assertThat(member.get()).isNull();
    }

    @Test
    void closedSystemsLeaveNothingBehind() {
        world.addSpread(things(100_000), ProcessingLevel.LOW);
        long before = Heap.bytesInUse();
        for (int i = 0; i < 50; i++) {
            Visitor<Object> passing = new Visitor<>();
            passing.pass(world, 0);
            passing.close();
        }
        // Fifty that stayed would hold 80 MB.
        assertThat(Heap.bytesInUse() - before).isLessThan(8_000_000);
    }

    @Test
    void systemsThatAreDroppedWithoutCloseLeaveNothingBehindAtTheNextChange() {
        world.addSpread(things(100_000), ProcessingLevel.LOW);
        long before = Heap.bytesInUse();
        for (int i = 0; i < 20; i++) {
            new Visitor<>().pass(world, 0);
        }
        System.gc();
        world.wake(world.members().get(0));
        // Twenty that stayed would hold 32 MB.
        assertThat(Heap.bytesInUse() - before).isLessThan(8_000_000);
    }
}
