package dev.tactus.stress;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.runtime.Workers;
import java.lang.management.ManagementFactory;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** {@code -Dsoak.frames} sets the length of the run. */
class SoakTest {
    private static final int FRAMES = Integer.getInteger("soak.frames", 100_000);

    private static long liveBytes() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    @Test
    @org.junit.jupiter.api.Timeout(value = 30, unit = TimeUnit.MINUTES)
    void aLongRunKeepsAFlatHeapItsWorkersAndTheChecksumOfASerialRun() {
        long serial = Room.checksumAfter(1, Workers.serial(), FRAMES);
        try (Workers workers = Workers.of(2)) {
            Room room = new Room(1, workers);
            RoomDispatcher dispatcher = new RoomDispatcher(room);
            long settled = 0;
            for (int frame = 1; frame <= FRAMES; frame++) {
                dispatcher.frame(0.05);
                if (frame % 1_000 == 0) {
                    assertWorkerWakes(workers);
                }
                if (frame == FRAMES / 10) {
                    settled = liveBytes();
                }
            }
            assertThat(liveBytes() - settled).isLessThan(300_000);
            dispatcher.close();
            assertThat(room.ledger.checksum).isEqualTo(serial);
        }
    }

    private static void assertWorkerWakes(Workers workers) {
        var meeting = new WakeAndPark.Meeting(new CountDownLatch(2), new AtomicInteger(), workers);
        new WakeAndPark_MeetingDispatcher(meeting).frame(1);
        assertThat(meeting.stoodUp().get()).isEqualTo(0);
    }
}
