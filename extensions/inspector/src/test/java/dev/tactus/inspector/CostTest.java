package dev.tactus.inspector;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.ThreadMXBean;
import dev.tactus.phases.Update;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.net.Socket;
import java.time.Duration;
import org.junit.jupiter.api.Test;

final class CostTest extends InspectedTown {
    private static final int AN_HOUR = 60 * 60 * 60;

    /** As the collector left it, before any other thread allocated. It may compact fully only every fourth time. */
    private static long heapInUse() {
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 4; round++) {
            System.gc();
            least = Math.min(
                    least,
                    ManagementFactory.getMemoryPoolMXBeans().stream()
                            .filter(pool -> pool.getType() == MemoryType.HEAP)
                            .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                            .sum());
        }
        return least;
    }

    /** The least of many tries, since the JIT may allocate on this thread whenever it replaces code. */
    private long garbageOfFrames() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 100 && least > 0; round++) {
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
        // A trace that is larger than a socket's buffers.
        for (int i = 0; i < 70_000; i++) {
            game.fire(1);
        }
        String unsent = "Expect: 100-continue\r\nContent-Length: 9\r\n";
        try (Socket sender = Page.send(inspector.address(), "POST", "games/1/commands", unsent);
                Socket reader = Page.send(inspector.address(), "GET", "games/1/trace", "")) {
            assertThat(Page.statusOf(sender)).isEqualTo(100);
            assertThat(Page.statusOf(reader)).isEqualTo(200);
            // From this frame on, a new trace is small. The reader's stays as it was when the answer began.
            frames(1);
            assertThat(page.get("games/1/trace").text()).contains("Another trace is being saved");

            do {
                time.pass(Duration.ofSeconds(11));
                Thread.sleep(100);
            } while (page.get("games/1/trace").status() != 200);

            assertThat(restOf(reader)).doesNotContain("otherData");
            assertThat(restOf(sender)).doesNotContain("HTTP/");
        }
    }

    /** Returns once the server has closed the connection. */
    private static String restOf(Socket socket) throws IOException {
        return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
}
