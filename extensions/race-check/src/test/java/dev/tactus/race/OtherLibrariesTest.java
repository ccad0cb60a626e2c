package dev.tactus.race;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.race.Loops.errorOutputOf;
import static dev.tactus.race.Loops.loop;
import static dev.tactus.race.Pairs.onlyRaceIn;
import static dev.tactus.race.Pairs.reads;
import static dev.tactus.race.Pairs.writes;

import com.google.common.base.Suppliers;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashBasedTable;
import com.google.common.collect.HashBiMap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.ImmutableTable;
import com.google.common.collect.Maps;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectAVLTreeMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectArrayMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMaps;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectRBTreeMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.text.DecimalFormat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import kotlin.LazyKt;
import kotlin.LazyThreadSafetyMode;
import kotlin.collections.ArrayDeque;
import kotlin.collections.CollectionsKt;
import kotlin.collections.MapsKt;
import kotlin.random.Random;
import kotlin.random.RandomKt;
import kotlin.sequences.SequencesKt;
import kotlin.text.Regex;
import org.joml.FrustumIntersection;
import org.joml.Intersectionf;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.mockito.Mockito;

/** The usual calls of JOML, fastutil, Guava, Kotlin's standard library and Mockito. */
@SuppressWarnings({"ReturnValueIgnored", "CheckReturnValue"})
class OtherLibrariesTest {
    private static final Map<Integer, String> NAMES = Map.of(0, "a", 1, "b");

    private static void readViews(Map<?, ?> map) {
        map.keySet().forEach(map::get);
        map.values().forEach(map::containsValue);
        map.entrySet().forEach(Object::hashCode);
        assertThat(map.toString() + map.hashCode()).isNotEmpty();
    }

    @TestFactory
    List<DynamicTest> joml() {
        Matrix4f camera = new Matrix4f().perspective(1, 1, 0.1f, 9).lookAt(0, 0, 4, 0, 0, 0, 0, 1, 0);
        return List.of(
                reads("Vector3f", new Vector3f(1, 2, 3), shared -> {
                    shared.normalize(new Vector3f()).rotateY(1).cross(shared).distance(shared);
                }),
                reads("Matrix4f", camera, shared -> {
                    shared.invert(new Matrix4f()).mul(shared).transformPosition(new Vector3f());
                    new Matrix4f(shared).get(new float[16]);
                }),
                reads("Quaternionf", new Quaternionf().rotateX(1), shared -> {
                    new Quaternionf().slerp(shared, 0.5f).transform(shared.transform(new Vector3f(0, 1, 0)));
                }),
                reads("culling", new FrustumIntersection(camera), frustum -> frustum.testSphere(0, 0, 0, 1)),
                reads("Intersectionf", new Vector3f(), at -> Intersectionf.testSphereSphere(at, 1, at, 1)),
                reads("toString", camera, shared -> {
                    assertThat(shared.toString() + new Vector3f(1, 2, 3) + new Quaternionf())
                            .contains("E+0");
                }),
                writes("toString of what changes", "Vector3f.x", new Vector3f(), (shared, i) -> {
                    if (i == 0) {
                        shared.x = 1;
                    } else {
                        shared.toString();
                    }
                }),
                writes("the game's format", "DecimalFormat", new DecimalFormat("0.0"), (format, i) -> {
                    new Vector3f(i).toString(format);
                }),
                writes("a scratch vector", "Vector3f.x", new Vector3f(), (scratch, i) -> scratch.set(i, 0, 0)),
                writes("a missing dest", "Vector3f.x", new Vector3f(), (shared, i) -> shared.add(1, 0, 0)),
                writes("a scratch matrix", "JOML's Matrix4f", new Matrix4f(), (scratch, i) -> {
                    scratch.identity().translate(i, 0, 0).rotateY(1);
                }));
    }

    @TestFactory
    Stream<DynamicTest> fastutilMaps() {
        Stream<Supplier<Int2ObjectMap<String>>> kinds = Stream.of(
                () -> new Int2ObjectOpenHashMap<>(NAMES),
                () -> new Int2ObjectLinkedOpenHashMap<>(NAMES),
                () -> new Int2ObjectArrayMap<>(NAMES),
                () -> new Int2ObjectAVLTreeMap<>(NAMES),
                () -> new Int2ObjectRBTreeMap<>(NAMES));
        return kinds.flatMap(kind -> {
            String name = kind.get().getClass().getSimpleName();
            return Stream.of(
                    reads(name, kind.get(), OtherLibrariesTest::readViews),
                    reads(name + ", fast", kind.get(), map -> Int2ObjectMaps.fastForEach(map, Object::hashCode)),
                    reads(name + ", wrapped", Int2ObjectMaps.unmodifiable(kind.get()), OtherLibrariesTest::readViews),
                    writes(name + ".put", "A shared map", kind.get(), (map, i) -> map.put(5 + i, "c")));
        });
    }

    @TestFactory
    List<DynamicTest> fastutil() {
        return List.of(
                reads(
                        "a list",
                        IntArrayList.of(1, 2),
                        list -> list.contains(list.intStream().sum())),
                reads("a set", IntOpenHashSet.of(1, 2), set -> set.forEach(set::contains)),
                writes("add", "A shared collection", new IntArrayList(), (list, i) -> list.add(i)),
                writes("addTo", "A shared map", new Int2IntOpenHashMap(), (map, i) -> map.addTo(7, 1)),
                writes("computeIfAbsent", "A shared map", new Long2ObjectOpenHashMap<String>(), (map, i) -> {
                    map.computeIfAbsent(i, key -> "chunk");
                }),
                writes("an LRU get", "A shared map", new Int2ObjectLinkedOpenHashMap<>(NAMES), (map, i) -> {
                    map.getAndMoveToLast(i);
                }));
    }

    private static LoadingCache<Integer, List<Integer>> cache() {
        return CacheBuilder.newBuilder().maximumSize(9).build(CacheLoader.from(key -> new ArrayList<>(List.of(key))));
    }

    @TestFactory
    List<DynamicTest> guava() {
        ImmutableListMultimap<Integer, String> tags = ImmutableListMultimap.of(0, "a", 0, "b");
        ImmutableTable<Integer, Integer, String> board = ImmutableTable.of(0, 1, "pawn");
        LoadingCache<Integer, List<Integer>> warm = cache();
        warm.getUnchecked(0);
        return List.of(
                reads("ImmutableMap", ImmutableMap.copyOf(NAMES), OtherLibrariesTest::readViews),
                reads("ImmutableSortedMap", ImmutableSortedMap.copyOf(NAMES), map -> readViews(map.descendingMap())),
                reads(
                        "ImmutableSet",
                        ImmutableSet.of(1, 2),
                        set -> set.asList().reverse().get(0)),
                reads(
                        "ImmutableMultiset",
                        ImmutableMultiset.of(1, 1),
                        bag -> bag.elementSet().containsAll(bag.asList())),
                reads("ImmutableMultimap", tags, map -> readViews(map.inverse().asMap())),
                reads("Multimap", ArrayListMultimap.create(tags), map -> {
                    readViews(map.asMap());
                    map.keys()
                            .count(map.get(0).size()
                                    + map.entries().size()
                                    + map.values().size());
                }),
                reads(
                        "Multiset",
                        HashMultiset.create(List.of(1, 1)),
                        bag -> bag.entrySet().toString()),
                reads("BiMap", HashBiMap.create(NAMES), map -> readViews(map.inverse())),
                reads("Table", HashBasedTable.create(board), table -> {
                    readViews(table.rowMap());
                    readViews(table.columnMap());
                    readViews(table.row(table.cellSet().size() - 1));
                }),
                reads("a view", Maps.transformValues(NAMES, String::length), OtherLibrariesTest::readViews),
                reads(
                        "memoize",
                        Suppliers.memoize(() -> new ArrayList<>(List.of(1))),
                        list -> list.get().get(0)),
                reads("a cache's hit", warm, cache -> cache.getUnchecked(0).get(0)),
                reads("a cache's miss", cache(), cache -> cache.getUnchecked(0).get(0)),
                writes(
                        "a cache's value",
                        "ArrayList",
                        cache(),
                        (cache, i) -> cache.getUnchecked(0).add(i)),
                writes(
                        "Multimap.put",
                        "Guava's ArrayListMultimap",
                        ArrayListMultimap.create(),
                        (map, i) -> map.put(0, i)),
                writes("Multiset.add", "A shared", HashMultiset.create(), (bag, i) -> bag.add("kills")),
                writes(
                        "Table.put",
                        "Guava's HashBasedTable",
                        HashBasedTable.create(),
                        (table, i) -> table.put(0, i, "")));
    }

    @TestFactory
    List<DynamicTest> kotlin() {
        Map<Integer, String> builder = MapsKt.createMapBuilder();
        builder.putAll(NAMES);
        return List.of(
                reads("buildMap", MapsKt.build(builder), OtherLibrariesTest::readViews),
                reads("lists", CollectionsKt.arrayListOf(2, 1), list -> {
                    CollectionsKt.groupBy(CollectionsKt.distinct(CollectionsKt.sorted(list)), each -> each % 2);
                }),
                reads("a sequence", CollectionsKt.asSequence(List.of(1, 2)), numbers -> {
                    SequencesKt.toList(SequencesKt.map(numbers, each -> each + 1));
                }),
                reads("ArrayDeque", new ArrayDeque<>(List.of(1, 2)), deque -> deque.indexOf(deque.last())),
                reads(
                        "Regex",
                        new Regex("a(b)"),
                        regex -> regex.find("ab", 0)
                                .getGroupValues()
                                .get(regex.getOptions().size())),
                reads(
                        "a shared match",
                        new Regex("a(b)").find("ab", 0),
                        match -> match.getGroupValues().get(1)),
                reads(
                        "lazy",
                        LazyKt.lazy(() -> new int[] {1}),
                        lazy -> lazy.getValue().clone()),
                reads(
                        "lazy, by publication",
                        LazyKt.lazy(LazyThreadSafetyMode.PUBLICATION, () -> 1),
                        lazy -> lazy.getValue()),
                reads("the default Random", Random.Default, random -> random.nextInt(6)),
                writes(
                        "lazy, with no lock",
                        "UnsafeLazyImpl",
                        LazyKt.lazy(LazyThreadSafetyMode.NONE, () -> 1),
                        (lazy, i) -> {
                            lazy.getValue();
                        }),
                writes(
                        "a lazy list",
                        "ArrayList",
                        LazyKt.lazy(ArrayList::new),
                        (lazy, i) -> lazy.getValue().add(i)),
                writes("addLast", "A shared collection", new ArrayDeque<Integer>(), (deque, i) -> deque.addLast(i)),
                writes("putAll", "A shared map", new HashMap<Integer, String>(), (map, i) -> {
                    MapsKt.putAll(map, List.of(new kotlin.Pair<>(i, "")));
                }),
                writes("a seeded Random", "a seeded generator", RandomKt.Random(1), (random, i) -> random.nextInt()));
    }

    interface Terrain {
        int heightAt(int x);
    }

    private int asked;

    @Test
    void aMocksBookkeepingIsNoRaceButTheGamesAnswerIsChecked() {
        Terrain terrain = Mockito.mock(Terrain.class);
        Mockito.when(terrain.heightAt(Mockito.anyInt())).thenReturn(2);
        assertThat(errorOutputOf(() -> loop(terrain::heightAt))).isEmpty();
        Mockito.verify(terrain, Mockito.times(Loops.INDICES)).heightAt(Mockito.anyInt());

        Mockito.when(terrain.heightAt(Mockito.anyInt())).thenAnswer(call -> asked++);
        assertThat(onlyRaceIn(terrain, Terrain::heightAt)).contains("OtherLibrariesTest.asked");
    }
}
