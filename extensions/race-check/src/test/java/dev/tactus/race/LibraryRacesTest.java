package dev.tactus.race;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.race.Loops.loop;
import static dev.tactus.race.Loops.raceIn;
import static dev.tactus.race.Loops.racy;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix3;
import com.badlogic.gdx.utils.IntMap;
import com.badlogic.gdx.utils.Pools;
import dev.tactus.runtime.RangeBody;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.FloatBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.text.DecimalFormat;
import java.text.MessageFormat;
import java.text.SimpleDateFormat;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Date;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Races that lie inside the JDK or a library are found, and reported on the user's lines. */
@SuppressWarnings({
    "ReturnValueIgnored",
    "JdkObsolete",
    "JavaUtilDate",
    "CheckReturnValue",
    "EnumOrdinal",
    "UnusedCollectionModifiedInPlace"
})
class LibraryRacesTest {
    @TestFactory
    List<DynamicTest> collections() {
        return List.of(
                racy("ArrayList.add", new ArrayList<Integer>(), (list, i) -> list.add(i)),
                racy("ArrayList.set", new ArrayList<>(List.of(0)), (list, i) -> list.set(0, i)),
                racy("sort", new ArrayList<>(List.of(3, 1, 2)), (list, i) -> Collections.sort(list)),
                racy("Arrays.asList", Arrays.asList(1, 2), (list, i) -> Collections.swap(list, 0, 1)),
                racy("LinkedList", new LinkedList<Integer>(), (list, i) -> list.add(i)),
                racy("ArrayDeque", new ArrayDeque<>(List.of(1, 2, 3, 4)), (queue, i) -> queue.poll()),
                racy("PriorityQueue", new PriorityQueue<Integer>(), (queue, i) -> queue.add(i)),
                racy("HashSet", new HashSet<Integer>(), (set, i) -> set.add(i)),
                racy("merge", new HashMap<>(Map.of(0, 0)), (map, i) -> map.merge(0, 1, Integer::sum)),
                racy("TreeMap", new TreeMap<Integer, Integer>(), (map, i) -> map.put(i, i)),
                racy("IdentityHashMap", new IdentityHashMap<Object, Integer>(), (map, i) -> map.put(new Object(), i)),
                racy("EnumMap", new EnumMap<>(TimeUnit.class), (map, i) -> map.put(TimeUnit.values()[i], i)),
                racy("EnumSet", EnumSet.noneOf(TimeUnit.class), (set, i) -> set.add(TimeUnit.values()[i])),
                racy("BitSet", new BitSet(), (bits, i) -> bits.set(i)),
                racy("an LRU cache's get", recentlyUsed(), (map, i) -> map.get(i)),
                racy("an iterator", List.of(1, 2, 3, 4).iterator(), (iterator, i) -> iterator.next()),
                racy(
                        "a stream's sink",
                        new ArrayList<Integer>(),
                        (list, i) -> Stream.of(i).forEach(list::add)),
                racy("a stream's source", new ArrayList<Integer>(), (list, i) -> {
                    Object unused =
                            i == 0 ? list.add(i) : list.stream().map(x -> x + 1).toList();
                }),
                racy("libGDX's map", new IntMap<String>(), (map, i) -> map.put(i, "")),
                racy("libGDX's pools", Matrix3.class, (type, i) -> Pools.free(Pools.obtain(type))));
    }

    private static Map<Integer, Integer> recentlyUsed() {
        Map<Integer, Integer> map = new LinkedHashMap<>(16, 0.75f, true);
        List.of(0, 1, 2, 3).forEach(key -> map.put(key, key));
        return map;
    }

    @TestFactory
    List<DynamicTest> buildersAndFormats() {
        return List.of(
                racy("setLength", new StringBuilder(), (text, i) -> text.setLength(0)),
                racy("setCharAt", new StringBuilder("a"), (text, i) -> text.setCharAt(0, 'b')),
                racy("setCharAt, wide", new StringBuilder("\u0416"), (text, i) -> text.setCharAt(0, 'b')),
                racy("toString", new StringBuilder(), (text, i) -> {
                    Object unused = i == 3 ? text.append(i) : text.toString();
                }),
                racy("StringJoiner", new StringJoiner(","), (text, i) -> text.add("a")),
                racy("DecimalFormat", new DecimalFormat("0.0"), (format, i) -> format.format(i + 0.5)),
                racy("SimpleDateFormat", new SimpleDateFormat("mm:ss"), (format, i) -> format.format(new Date(i))),
                racy("MessageFormat", new MessageFormat("{0,time}"), (text, i) -> text.format(new Object[] {i})),
                racy(
                        "Matcher",
                        Pattern.compile("a").matcher(""),
                        (matcher, i) -> matcher.reset("a").find()));
    }

    @TestFactory
    List<DynamicTest> otherPlainClasses() throws NoSuchAlgorithmException {
        return List.of(
                racy("Rectangle", new Rectangle(), (box, i) -> box.setBounds(i, 0, 2, 2)),
                racy("Point", new Point(), (point, i) -> point.translate(1, 1)),
                racy("Point2D", new Point2D.Float(), (point, i) -> point.setLocation(i, i)),
                racy("AffineTransform", new AffineTransform(), (turn, i) -> turn.setToRotation(i)),
                racy("Line2D", new Line2D.Double(), (line, i) -> line.setLine(0, 0, i, i)),
                racy("CRC32", new CRC32(), (sum, i) -> sum.update(new byte[] {1})),
                racy("MessageDigest", MessageDigest.getInstance("SHA-256"), (hash, i) -> hash.digest(new byte[1])),
                racy(
                        "DataOutputStream",
                        new DataOutputStream(new ByteArrayOutputStream()),
                        (out, i) -> out.writeInt(i)),
                racy("CharsetEncoder", UTF_8.newEncoder(), (encoder, i) -> encoder.encode(CharBuffer.wrap("a"))));
    }

    @TestFactory
    List<DynamicTest> buffers() {
        return List.of(
                racy("the position", ByteBuffer.allocate(64), (buffer, i) -> buffer.putFloat(i)),
                racy("a heap index", ByteBuffer.allocate(64), (buffer, i) -> buffer.putInt(2 * i, i)),
                racy("a direct index", ByteBuffer.allocateDirect(64), (buffer, i) -> buffer.putLong(4 * i, i)),
                racy("a float buffer", FloatBuffer.allocate(8), (buffer, i) -> buffer.put(i, buffer.get(i + 1))),
                racy(
                        "a direct view",
                        ByteBuffer.allocateDirect(64),
                        (buffer, i) -> buffer.asFloatBuffer().put(i)),
                racy(
                        "a heap view",
                        ByteBuffer.allocate(64),
                        (buffer, i) -> buffer.asIntBuffer().put(i)),
                racy(
                        "slices",
                        ByteBuffer.allocateDirect(64),
                        (buffer, i) -> buffer.slice(i, 8).putInt(i)),
                racy("in bulk", ByteBuffer.allocateDirect(256), (buffer, i) -> buffer.put(16 * i, new byte[32])),
                racy(
                        "into an array",
                        new byte[32],
                        (bytes, i) -> ByteBuffer.allocateDirect(32).get(bytes)),
                racy(
                        "a wrapped array",
                        new byte[8],
                        (bytes, i) -> ByteBuffer.wrap(bytes).putInt(i)));
    }

    @TestFactory
    List<DynamicTest> randomNumbers() {
        return List.of(
                racy("nextInt", new Random(1), (random, i) -> random.nextInt(6)),
                racy("ints", new Random(1), (random, i) -> random.ints(2).sum()),
                racy("Math.random", "", (none, i) -> Math.random()),
                racy("shuffle", "", (none, i) -> Collections.shuffle(new ArrayList<>(List.of(1, 2, 3)))),
                racy("SplittableRandom", new SplittableRandom(1), (random, i) -> random.nextLong()),
                racy("RandomGenerator", RandomGenerator.getDefault(), (random, i) -> random.nextLong()),
                racy("MathUtils", "", (none, i) -> MathUtils.random()),
                racy("under a lock", new Random(1), (random, i) -> {
                    synchronized (random) {
                        random.nextInt();
                    }
                }));
    }

    @Test
    void aSpareGaussianNumberIsADraw() {
        Random random = new Random(1);
        assertThat(raceIn(i -> {
                    if (i < 2) {
                        random.nextGaussian();
                    }
                }))
                .contains("Random.seed");
    }

    @TestFactory
    List<DynamicTest> arrayMethodsThatWrite() {
        return List.of(
                racy("arraycopy", new int[8], (slots, i) -> System.arraycopy(new int[2], 0, slots, i, 2)),
                racy("fill", new float[8], (slots, i) -> Arrays.fill(slots, i, i + 2, 1)),
                racy("sort", new int[] {3, 1, 2}, (slots, i) -> Arrays.sort(slots)),
                racy("setAll", new long[3], (slots, i) -> Arrays.setAll(slots, at -> at)),
                racy("getChars", new char[8], (slots, i) -> "ab".getChars(0, 2, slots, i)),
                racy(
                        "a builder's getChars",
                        new char[8],
                        (slots, i) -> new StringBuilder("ab").getChars(0, 2, slots, i)));
    }

    @TestFactory
    Stream<DynamicTest> arrayMethodsThatRead() {
        Map<String, Consumer<byte[]>> reads = Map.of(
                "clone", bytes -> bytes.clone(),
                "copyOf", bytes -> Arrays.copyOf(bytes, 40),
                "copyOfRange", bytes -> Arrays.copyOfRange(bytes, 20, 30),
                "equals", bytes -> Arrays.equals(bytes, new byte[32]),
                "mismatch", bytes -> Arrays.mismatch(new byte[32], bytes),
                "hashCode", Arrays::hashCode,
                "toString", Arrays::toString,
                "new String", bytes -> new String(bytes, UTF_8));
        return reads.entrySet().stream()
                .map(read -> DynamicTest.dynamicTest(read.getKey(), () -> {
                    byte[] bytes = new byte[32];
                    assertThat(raceIn(i -> {
                                if (i == 0) {
                                    bytes[25] = 1;
                                } else {
                                    read.getValue().accept(bytes);
                                }
                            }))
                            .contains("slot 25 of byte[32]");
                }));
    }

    @Test
    void aRaceThroughCopyOfIsStillFoundWhenTheCodeIsHot() {
        String[] names = {"a", "b", "c", "d"};
        int[] writer = {-1};
        Object[] copies = new Object[Loops.INDICES];
        RangeBody body = i -> {
            if (i == writer[0]) {
                names[2] = "e";
            } else {
                copies[i] = Arrays.copyOf(names, 4);
            }
        };
        for (int frame = 0; frame < 60_000; frame++) {
            loop(body);
        }
        // The last index writes, so every read has been made by the compiled code.
        writer[0] = Loops.INDICES - 1;
        assertThat(raceIn(body)).contains("slot 2 of String[4]");
    }
}
