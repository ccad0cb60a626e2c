package dev.tactus.benchmarks.rooms;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.sun.management.OperatingSystemMXBean;
import dev.tactus.ForEach;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.Schedule;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.GameLoop;
import dev.tactus.runtime.Workers;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.stream.IntStream;

/** Ticks 10,000 rooms at 20 Hz on two threads, in each way in turn, and prints the medians of the rounds. */
public final class ManyRooms {
    private static final int ROOMS = 10_000;
    private static final int TICKS = 60;
    private static final long PERIOD = 50_000_000;
    private static final float DT = 0.05f;

    /** The executor needs some time to take all its tasks. */
    private static final long LEAD = 100_000_000;

    private ManyRooms() {}

    @Schedule(Server.class)
    record Server(List<RoomDispatcher> rooms, Workers workers, GameLoop loop) {
        @Phase(Update.class)
        @Parallel
        static void tick(@ForEach RoomDispatcher room, double dt) {
            room.frame(dt);
        }

        @Phase(Update.class)
        static void quit(FrameTime time, GameLoop loop) {
            if (time.frame() == TICKS) {
                loop.stop();
            }
        }
    }

    /** Runs the rooms, and returns when the first tick of each was due. */
    private interface Way {
        long[] run(List<Room> rooms, List<RoomDispatcher> dispatchers) throws InterruptedException;
    }

    private record Contender(String name, Way way, List<double[]> rounds) {
        Contender(String name, Way way) {
            this(name, way, new ArrayList<>());
        }

        double median(int figure) {
            return rounds.stream().mapToDouble(round -> round[figure]).sorted().toArray()[rounds.size() / 2];
        }
    }

    /** Takes the number of rounds, which follow one more as a warm-up. */
    public static void main(String[] args) throws InterruptedException {
        List<Contender> contenders = List.of(
                new Contender("a task for each, all due at once", (rooms, unused) -> asTasks(rooms, 0)),
                new Contender("a task for each, spread over the tick", (rooms, unused) -> asTasks(rooms, PERIOD)),
                new Contender("Tactus, one parallel loop", (unused, dispatchers) -> asLoop(dispatchers)));
        for (int round = 0; round <= Integer.parseInt(args[0]); round++) {
            for (Contender contender : contenders) {
                double[] figures = measure(contender.way());
                if (round > 0) {
                    contender.rounds().add(figures);
                }
            }
        }
        System.out.println("| contender | CPU for a tick | ratio | p99 of lateness | ratio |\n|---|--:|--:|--:|--:|");
        Contender first = contenders.get(0);
        for (Contender each : contenders) {
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %.2f ms | %.2f× | %.2f ms | %.2f× |%n",
                    each.name(),
                    each.median(0) / 1e6,
                    each.median(0) / first.median(0),
                    each.median(1) / 1e6,
                    each.median(1) / first.median(1));
        }
        System.out.println("A room's dispatcher keeps " + bytesOfADispatcher() + " bytes.");
    }

    private static double[] measure(Way way) throws InterruptedException {
        long[][] starts = new long[ROOMS][TICKS];
        List<Room> rooms = Arrays.stream(starts).map(Room::new).toList();
        List<RoomDispatcher> dispatchers =
                rooms.stream().map(RoomDispatcher::new).toList();
        System.gc();
        var system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        long before = system.getProcessCpuTime();
        long[] due = way.run(rooms, dispatchers);
        double cpu = (double) (system.getProcessCpuTime() - before) / TICKS;
        long[] lateness = IntStream.range(0, ROOMS * TICKS)
                .mapToLong(i -> starts[i / TICKS][i % TICKS] - due[i / TICKS] - i % TICKS * PERIOD)
                .sorted()
                .toArray();
        return new double[] {cpu, (double) lateness[lateness.length / 100 * 99]};
    }

    private static long[] asTasks(List<Room> rooms, long spread) throws InterruptedException {
        var executor = new ScheduledThreadPoolExecutor(2);
        long first = System.nanoTime() + LEAD;
        long[] due = new long[ROOMS];
        for (int i = 0; i < ROOMS; i++) {
            Room room = rooms.get(i);
            due[i] = first + spread * i / ROOMS;
            var unused = executor.scheduleAtFixedRate(
                    () -> room.tickByHand(DT), due[i] - System.nanoTime(), PERIOD, NANOSECONDS);
        }
        NANOSECONDS.sleep(first + (TICKS - 1) * PERIOD + spread + PERIOD / 2 - System.nanoTime());
        while (!rooms.stream().allMatch(Room::isDone)) {
            NANOSECONDS.sleep(PERIOD);
        }
        executor.shutdownNow();
        executor.awaitTermination(PERIOD, NANOSECONDS);
        return due;
    }

    private static long[] asLoop(List<RoomDispatcher> rooms) {
        long[] due = new long[ROOMS];
        GameLoop loop = new GameLoop(1 / DT);
        try (Workers workers = Workers.of(2);
                Dispatcher server = new ManyRooms_ServerDispatcher(new Server(rooms, workers, loop))) {
            Arrays.fill(due, System.nanoTime());
            loop.run(server);
        }
        return due;
    }

    private static long bytesOfADispatcher() {
        Room room = new Room(new long[0]);
        long before = heapInUse();
        List<RoomDispatcher> all = IntStream.range(0, ROOMS)
                .mapToObj(i -> new RoomDispatcher(room))
                .toList();
        all.forEach(each -> each.frame(DT));
        long bytes = (heapInUse() - before) / ROOMS;
        all.forEach(Dispatcher::close);
        return bytes;
    }

    private static long heapInUse() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
