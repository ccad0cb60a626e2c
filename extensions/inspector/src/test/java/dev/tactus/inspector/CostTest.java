package dev.tactus.inspector;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.ThreadMXBean;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Workers;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.Socket;
import java.time.Duration;
import org.junit.jupiter.api.Test;

final class CostTest extends InspectedTown {
    private static final int AN_HOUR = 60 * 60 * 60;

    private static long heapInUse() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    /** The least of several tries, since the JIT may allocate on this thread as it replaces code. */
    private long garbageOfFrames() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 5; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            frames(700);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }

    @Test
    void aSteadyFrameAllocatesNothingWithAPageOpenAndChangesInForce() {
        game.connect(Update.class, dt -> {});
        page.command("{do: scale, scale: 0.5}");
        page.command("{do: hold, node: %d}", page.node("bake"));
        page.command("{do: toggle, node: %d, on: false}", page.node("sell"));
        page.command("{do: state, state: '%s'}", Town.Night.class.getCanonicalName());

        assertThat(garbageOfFrames()).isEqualTo(0);
    }

    @Test
    void memoryIsFlatOverAnHoursFramesWhileOnePageReadsAndOthersHaveStopped() throws IOException {
        frames(1_000);
        try (Socket events = Page.send(inspector.address(), "GET", "games/1/events", "");
                Socket trace = Page.send(inspector.address(), "GET", "games/1/trace", "")) {
            assertThat(Page.statusOf(events)).isEqualTo(200);
            assertThat(Page.statusOf(trace)).isEqualTo(200);
            long before = heapInUse();
            frames(AN_HOUR);
            page.awaitStatus("{frame: %d}", 1_000 + AN_HOUR);

            // One long for each frame would be 1.7 MB.
            assertThat(heapInUse() - before).isLessThan(1_700_000);
            assertThat(garbageOfFrames()).isEqualTo(0);
        }
    }

    @Test
    void aClientThatStopsReadingOrSendingIsDropped() throws IOException, InterruptedException {
        Town busy = new Town(Workers.serial());
        try (Inspector impatient = new Inspector(0, Duration.ofMillis(500));
                TownDispatcher ringing = new TownDispatcher(busy)) {
            impatient.watch(ringing);
            // A trace that is larger than a socket's buffers.
            for (int i = 0; i < 70_000; i++) {
                ringing.fire(1);
            }
            try (Socket reader = Page.send(impatient.address(), "GET", "games/1/trace", "");
                    Socket sender =
                            Page.send(impatient.address(), "POST", "games/1/commands", "Content-Length: 9\r\n")) {
                assertThat(Page.statusOf(reader)).isEqualTo(200);
                ringing.frame(0.01);

                assertThat(sender.getInputStream().read()).isEqualTo(-1);
                // Only one trace is written at a time, so the next must wait until the reader has been dropped.
                while (statusOfTrace(impatient) != 200) {
                    Thread.sleep(100);
                }
                assertThat(new String(reader.getInputStream().readAllBytes(), UTF_8))
                        .doesNotContain("otherData");
            }
        }
    }

    private static int statusOfTrace(Inspector inspector) throws IOException {
        try (Socket socket = Page.send(inspector.address(), "GET", "games/1/trace", "")) {
            return Page.statusOf(socket);
        }
    }
}
