package dev.tactus.race;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.race.Loops.errorOutputOf;
import static dev.tactus.race.Loops.loop;
import static dev.tactus.race.Pairs.passes;
import static dev.tactus.race.Pairs.writes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.logging.Logger;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** What the classes of {@code java.util.concurrent} make safe, and what they do not. */
@SuppressWarnings({"ReturnValueIgnored", "CheckReturnValue"})
class ConcurrentClassesTest {
    static final class Cell {
        int count;
    }

    record Bucket(List<Integer> members) {}

    private static <V> Map<Integer, V> map() {
        return new ConcurrentHashMap<>();
    }

    private static Map<Integer, List<Integer>> grid() {
        return map();
    }

    private static Map<Integer, Integer> synchronizedSums() {
        return Collections.synchronizedMap(new HashMap<>());
    }

    private static List<Integer> with(List<Integer> old, int member) {
        List<Integer> list = old == null ? new ArrayList<>() : old;
        list.add(member);
        return list;
    }

    @TestFactory
    List<DynamicTest> aPublishedObjectIsSharedAlsoForItsMaker() {
        return List.of(
                writes("computeIfAbsent", "only inside the map's compute", grid(), (grid, i) -> {
                    grid.computeIfAbsent(0, key -> new ArrayList<>()).add(i);
                }),
                writes("putIfAbsent", "Cell.count", ConcurrentClassesTest.<Cell>map(), (cells, i) -> {
                    cells.putIfAbsent(0, new Cell());
                    cells.get(0).count++;
                }),
                writes("inside a record", "Bucket.members", ConcurrentClassesTest.<Bucket>map(), (buckets, i) -> {
                    buckets.computeIfAbsent(0, key -> new Bucket(new ArrayList<>()))
                            .members()
                            .add(i);
                }),
                writes("inside an array", "int[2]", ConcurrentClassesTest.<int[][]>map(), (tables, i) -> {
                    tables.computeIfAbsent(0, key -> new int[40][2])[0][1]++;
                }),
                writes("a skip list", "Cell.count", new ConcurrentSkipListMap<Integer, Cell>(), (cells, i) -> {
                    cells.computeIfAbsent(0, key -> new Cell()).count++;
                }),
                writes("a queue", "Cell.count", new ConcurrentLinkedQueue<Cell>(), (cells, i) -> {
                    cells.offer(new Cell());
                    cells.element().count++;
                }),
                writes("copy on write", "Cell.count", new CopyOnWriteArrayList<Cell>(), (cells, i) -> {
                    cells.addAll(List.of(new Cell()));
                    cells.get(0).count++;
                }),
                writes("an atomic", "Cell.count", new AtomicReference<Cell>(), (cell, i) -> {
                    cell.updateAndGet(old -> old == null ? new Cell() : old).count++;
                }),
                writes(
                        "a lock",
                        "Cell.count",
                        Collections.synchronizedMap(new HashMap<Integer, Cell>()),
                        (cells, i) -> {
                            cells.computeIfAbsent(0, key -> new Cell()).count++;
                        }),
                passes("filled before it is published", grid(), (grid, i) -> {
                    List<Integer> list = new ArrayList<>();
                    grid.put(5 + i, List.of());
                    list.add(i);
                    grid.putIfAbsent(0, list);
                    grid.get(0).get(0);
                }));
    }

    @Test
    void whatIsFilledUnderTheLockThatPublishesItMayBeReadWithout() {
        Map<Integer, Cell> cells = Collections.synchronizedMap(new HashMap<>());
        String said = errorOutputOf(() -> loop(i -> {
            synchronized (cells) {
                if (cells.putIfAbsent(0, new Cell()) == null) {
                    cells.get(0).count = 7;
                }
            }
            assertThat(cells.get(0).count).isEqualTo(7);
        }));
        assertThat(said).startsWith("[tactus:order]");
    }

    @Test
    void computeHoldsTheLockOfItsKey() {
        Map<Integer, List<Integer>> grid = grid();
        String said = errorOutputOf(() -> loop(i -> {
            // Each boxing of this number makes another object.
            grid.compute(1000, (key, old) -> with(old, i));
            grid.computeIfPresent(1000, (key, old) -> with(old, i));
            grid.merge(1000, List.of(i), (old, more) -> with(old, more.get(0)));
        }));
        assertThat(said).startsWith("[tactus:order]");
        assertThat(grid.get(1000)).hasSize(3 * Loops.INDICES);
    }

    @TestFactory
    List<DynamicTest> thatLockGuardsNothingElse() {
        Cell total = new Cell();
        return List.of(
                writes("another key", "Cell.count", map(), (map, i) -> map.computeIfAbsent(i, key -> total.count++)),
                writes("a read outside", "ArrayList", grid(), (grid, i) -> {
                    grid.compute(0, (key, old) -> with(old, i)).size();
                }),
                writes("a skip list", "ArrayList", new ConcurrentSkipListMap<>(Map.of(0, with(null, 0))), (grid, i) -> {
                    grid.compute(0, (key, old) -> with(old, i));
                }));
    }

    @TestFactory
    List<DynamicTest> aGetAndThenASetLosesUpdates() {
        String advice = "in one call, such as addAndGet";
        return List.of(
                writes("AtomicInteger", advice, new AtomicInteger(), (sum, i) -> sum.set(sum.get() + 1)),
                writes("AtomicReference", advice, new AtomicReference<>(""), (log, i) -> log.lazySet(log.get() + i)),
                writes("an array", advice, new AtomicIntegerArray(4), (sums, i) -> sums.set(2, sums.get(2) + 1)),
                writes("beside an increment", "index 0 uses ", new AtomicLong(), (sum, i) -> {
                    if (i == 0) {
                        sum.incrementAndGet();
                    } else {
                        sum.set(2 * sum.longValue());
                    }
                }),
                writes("a lock around the set alone", advice, new AtomicInteger(), (sum, i) -> {
                    int old = sum.get();
                    synchronized (this) {
                        sum.set(old + 1);
                    }
                }),
                writes("a maximum that only the first raises", advice, new AtomicInteger(), (most, i) -> {
                    if (9 - i > most.get()) {
                        most.set(9 - i);
                    }
                }),
                writes("a skip list", "merge or compute", new ConcurrentSkipListMap<Integer, Integer>(), (sums, i) -> {
                    sums.put(0, sums.getOrDefault(0, 0) + 1);
                }),
                writes("a synchronized map", "merge or compute", synchronizedSums(), (sums, i) -> {
                    sums.put(0, sums.getOrDefault(0, 0) + 1);
                }),
                writes("a map", "merge or compute", ConcurrentClassesTest.<Integer>map(), (sums, i) -> {
                    sums.put(1000, sums.getOrDefault(1000, 0) + 1);
                }));
    }

    @TestFactory
    List<DynamicTest> anAtomicChangeDoesNot() {
        return List.of(
                passes("a flag", new AtomicBoolean(), (hit, i) -> hit.set(true)),
                passes("a flag that is asked first", new AtomicBoolean(), (hit, i) -> {
                    if (!hit.get()) {
                        hit.set(true);
                    }
                }),
                passes("compareAndSet", new AtomicInteger(), (sum, i) -> sum.compareAndSet(sum.get(), i)),
                passes("accumulate", new AtomicLong(), (most, i) -> most.accumulateAndGet(most.get() + i, Math::max)),
                passes("a spin lock", new AtomicBoolean(), (taken, i) -> {
                    if (!taken.get() && taken.compareAndSet(false, true)) {
                        taken.set(false);
                    }
                }),
                passes("a slot each", new AtomicIntegerArray(2), (sums, i) -> sums.set(i, sums.get(i) + 1)),
                passes("a key each", ConcurrentClassesTest.<Integer>map(), (sums, i) -> {
                    sums.put(i, sums.getOrDefault(i, 0) + 1);
                }),
                passes("a cache", map(), (cache, i) -> {
                    if (!cache.containsKey(0)) {
                        cache.put(0, "route");
                    }
                }));
    }

    @Test
    void aSynchronizedMapMayBeChangedInOneCallOrUnderItsMonitor() {
        Map<Integer, Integer> sums = synchronizedSums();
        errorOutputOf(() -> loop(i -> {
            sums.merge(0, 1, Integer::sum);
            synchronized (sums) {
                sums.put(0, sums.get(0) + 1);
            }
        }));
        assertThat(sums).containsExactly(0, 2 * Loops.INDICES);
    }

    @Test
    void aMaximumMayBeAskedBeforeTheLockThatRaisesIt() {
        AtomicInteger most = new AtomicInteger();
        errorOutputOf(() -> loop(i -> {
            if (i > most.get()) {
                synchronized (this) {
                    most.set(Math.max(i, most.get()));
                }
            }
        }));
        assertThat(most.get()).isEqualTo(Loops.INDICES - 1);
    }

    @Test
    void aLockFromTheGetToTheSetLeavesANote() {
        AtomicInteger sum = new AtomicInteger();
        String said = errorOutputOf(() -> loop(i -> {
            synchronized (this) {
                sum.set(sum.get() + 1);
            }
        }));
        assertThat(said).startsWith("[tactus:order]");
    }

    @TestFactory
    List<DynamicTest> theGamesCodeIsCheckedWhoeverCallsIt() {
        Queue<Integer> queue = new LinkedBlockingQueue<>(List.of(1));
        Logger quiet = Logger.getAnonymousLogger();
        quiet.setUseParentHandlers(false);
        return List.of(
                writes(
                        "a method reference",
                        "ArrayList",
                        new ArrayList<Integer>(),
                        (seen, i) -> queue.forEach(seen::add)),
                writes("drainTo", "ArrayList", new ArrayList<Integer>(), (seen, i) -> {
                    new LinkedBlockingQueue<>(queue).drainTo(seen);
                }),
                writes(
                        "a logger's supplier",
                        "Cell.count",
                        new Cell(),
                        (cell, i) -> quiet.info(() -> "" + cell.count++)));
    }
}
