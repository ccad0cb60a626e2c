package dev.tactus.race;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.race.Loops.WORKERS;
import static dev.tactus.race.Loops.loop;
import static dev.tactus.race.Loops.safe;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.Point;
import java.awt.Polygon;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.io.OutputStream;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.text.DecimalFormat;
import java.text.NumberFormat;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Date;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Safe programs pass. */
@SuppressWarnings({"ReturnValueIgnored", "JavaUtilDate", "CheckReturnValue"})
class NoAlarmTest {
    private static final Map<Integer, String> NAMES = Map.of(0, "a", 1, "b", 2, "c");

    static final class Route implements Cloneable {
        int length;
        final List<Integer> steps = new ArrayList<>();

        Route(int length) {
            for (int i = 0; i < length; i++) {
                steps.add(this.length++);
            }
        }

        @Override
        public Route clone() throws CloneNotSupportedException {
            return (Route) super.clone();
        }
    }

    static final class Table {
        static final Map<Integer, int[]> ROWS = new HashMap<>();
        static int built;

        static {
            IntStream.range(0, 4).forEach(row -> ROWS.put(row, new int[] {built++}));
        }
    }

    enum Facing {
        LEFT,
        RIGHT
    }

    @TestFactory
    List<DynamicTest> whatTheJdkCachesOnFirstUse() {
        return List.of(
                safe("values", new HashMap<>(NAMES), (map, i) -> map.values().forEach(String::length)),
                safe(
                        "entrySet",
                        new LinkedHashMap<>(NAMES),
                        (map, i) -> map.entrySet().toString()),
                safe(
                        "keySet",
                        new TreeMap<>(NAMES),
                        (map, i) -> map.keySet().iterator().next()),
                safe(
                        "descending",
                        new TreeMap<>(NAMES),
                        (map, i) -> map.descendingMap().keySet().toString()),
                safe("a sub-map's size", new TreeMap<>(NAMES).headMap(2), (map, i) -> map.size()),
                safe(
                        "unmodifiable",
                        Collections.unmodifiableMap(NAMES),
                        (map, i) -> map.keySet().size()),
                safe(
                        "EnumMap",
                        new EnumMap<>(Map.of(TimeUnit.DAYS, 1)),
                        (map, i) -> map.entrySet().toString()),
                safe("a string's hash", new String(new char[] {'a'}), (text, i) -> text.hashCode()),
                safe("BigDecimal", new BigDecimal("1.25"), (number, i) -> number.toString()),
                safe(
                        "Polygon",
                        new Polygon(new int[] {0, 4, 0}, new int[] {0, 0, 4}, 3),
                        (shape, i) -> shape.contains(1, i)),
                safe("Area", new Area(new Rectangle(4, 4)), (shape, i) -> shape.contains(1, i)),
                safe("AffineTransform", new AffineTransform(2, 0, 0, 2, 1, 1), (zoom, i) -> {
                    zoom.transform(new Point(i, zoom.getType()), null);
                }),
                safe("Date", new Date(0), (date, i) -> date.toString()),
                safe(
                        "Pattern",
                        Pattern.compile("a+"),
                        (pattern, i) -> pattern.matcher("aa").replaceAll("b")));
    }

    @TestFactory
    List<DynamicTest> formattingAndPrinting() {
        Logger quiet = Logger.getAnonymousLogger();
        quiet.setUseParentHandlers(false);
        return List.of(
                safe("String.format", "%,d %.2f %s", (format, i) -> String.format(format, 1000 * i, 0.5 * i, NAMES)),
                safe(
                        "a new locale",
                        Locale.KOREA,
                        (locale, i) -> NumberFormat.getCurrencyInstance(locale).format(i)),
                safe("its own DecimalFormat", "0.00", (pattern, i) -> new DecimalFormat(pattern).format(i)),
                safe("its own date format", "EEE z", (pattern, i) -> new SimpleDateFormat(pattern).format(new Date(i))),
                safe("java.time", DateTimeFormatter.ofPattern("MMM HH:mm z"), (format, i) -> {
                    format.format(Instant.ofEpochSecond(i).atZone(ZoneId.of("Asia/Tokyo")));
                }),
                safe("println", System.out, (out, i) -> out.println()),
                safe("printf", new PrintStream(OutputStream.nullOutputStream(), true, UTF_8), (out, i) -> {
                    out.printf("%d%n", i);
                }),
                safe("a console in the game", console(new StringBuilder()), (out, i) -> out.println(i)),
                safe("a logger", quiet, (logger, i) -> logger.info("index " + i)));
    }

    private static PrintStream console(StringBuilder text) {
        OutputStream sink = new OutputStream() {
            @Override
            public void write(int letter) {
                text.append((char) letter);
            }

            @Override
            public void write(byte[] bytes, int from, int count) {
                text.append(new String(bytes, from, count, UTF_8));
            }
        };
        return new PrintStream(sink, true, UTF_8);
    }

    @TestFactory
    List<DynamicTest> loadingAndLinking() {
        return List.of(
                safe(
                        "an initialiser",
                        "",
                        (none, i) ->
                                assertThat(Table.ROWS.get(i)[0] + Table.built).isEqualTo(i + 4)),
                safe("a switch on an enum", Facing.values(), (facings, i) -> {
                    switch (facings[i % 2]) {
                        case LEFT -> List.of(i).forEach(each -> ("left " + each).length());
                        case RIGHT -> List.of(i).forEach(each -> (each + " right " + 0.5 * i).length());
                    }
                }),
                safe(
                        "reflection",
                        Route.class,
                        (type, i) -> type.getDeclaredConstructor(int.class).newInstance(i)));
    }

    @TestFactory
    List<DynamicTest> threadSafeClasses() {
        return List.of(
                safe("a cache", new ConcurrentHashMap<Integer, Route>(), (cache, i) -> {
                    cache.computeIfAbsent(100 + i / 2, Route::new).steps.forEach(Integer::signum);
                }),
                safe("a cache of arrays", new ConcurrentHashMap<Integer, float[][]>(), (cache, i) -> {
                    Arrays.deepToString(cache.computeIfAbsent(0, key -> grid()));
                }),
                safe("a cache of clones", new ConcurrentHashMap<Integer, Route>(), (cache, i) -> {
                    Route copy = new Route(1).clone();
                    copy.length = 5;
                    cache.putIfAbsent(0, copy);
                    assertThat(cache.get(0).length).isEqualTo(5);
                }),
                safe("a queue", new ConcurrentLinkedQueue<Integer>(), (queue, i) -> queue.add(i)),
                safe("a priority queue", new PriorityBlockingQueue<Integer>(), (queue, i) -> queue.add(-i)),
                safe("copy on write", new CopyOnWriteArrayList<Integer>(), (list, i) -> list.add(list.size())),
                safe("an atomic", new AtomicInteger(), (count, i) -> count.incrementAndGet()),
                safe(
                        "ThreadLocalRandom",
                        "",
                        (none, i) -> ThreadLocalRandom.current().nextGaussian()),
                safe("UUID", "", (none, i) -> UUID.randomUUID()));
    }

    private static float[][] grid() {
        float[][] grid = new float[30][30];
        for (float[] row : grid) {
            Arrays.fill(row, 1);
        }
        return grid;
    }

    @TestFactory
    List<DynamicTest> separateParts() {
        return List.of(
                safe(
                        "slots of a list",
                        new ArrayList<>(List.of(0, 0, 0, 0)),
                        (list, i) -> list.set(i, list.get(i) + 1)),
                safe("values of a map", new HashMap<>(Map.of(0, 0, 1, 0, 2, 0, 3, 0)), (map, i) -> map.put(i, i)),
                safe("ranges", new int[400], (slots, i) -> Arrays.sort(slots, 100 * i, 100 * i + 100)),
                safe("copies", new int[8], (slots, i) -> System.arraycopy(slots, 2 * i, slots, 2 * i + 1, 1)),
                safe("a heap buffer", ByteBuffer.allocate(16), (buffer, i) -> buffer.putInt(4 * i, buffer.get(4 * i))),
                safe("a direct view", ByteBuffer.allocateDirect(16).asFloatBuffer(), (floats, i) -> floats.put(i, i)),
                safe(
                        "slices",
                        ByteBuffer.allocateDirect(64),
                        (buffer, i) -> buffer.slice(16 * i, 16).put(new byte[16])),
                safe(
                        "heap slices",
                        ByteBuffer.allocate(16),
                        (buffer, i) -> buffer.slice(4 * i, 4).asIntBuffer().put(i)),
                safe("its own generator", "", (none, i) -> new Random(i).nextGaussian()),
                safe("a stream", new ArrayList<>(NAMES.values()), (list, i) -> {
                    list.stream().sorted().collect(Collectors.groupingBy(String::length));
                }));
    }

    @Test
    void whatAUnitFillsInALoopOfItsOwnIsStillItsOwn() {
        Map<Integer, int[]> cache = new ConcurrentHashMap<>();
        int[] seen = new int[Loops.INDICES];
        loop(i -> seen[i] = cache.computeIfAbsent(0, key -> {
            int[] squares = new int[40];
            WORKERS.forRange(0, squares.length, at -> squares[at] = at * at);
            return squares;
        })[i]);
        assertThat(seen).asList().containsExactly(0, 1, 4, 9).inOrder();
    }
}
