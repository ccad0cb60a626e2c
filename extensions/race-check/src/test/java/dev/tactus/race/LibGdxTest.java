package dev.tactus.race;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.race.Pairs.onlyRaceIn;
import static dev.tactus.race.Pairs.passes;
import static dev.tactus.race.Pairs.reads;
import static dev.tactus.race.Pairs.writes;

import com.badlogic.gdx.ai.fsm.DefaultStateMachine;
import com.badlogic.gdx.ai.fsm.State;
import com.badlogic.gdx.ai.msg.MessageDispatcher;
import com.badlogic.gdx.ai.msg.Telegram;
import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultConnection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.ai.steer.utils.paths.LinePath;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Animation;
import com.badlogic.gdx.math.Bezier;
import com.badlogic.gdx.math.Circle;
import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.math.Intersector;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Polygon;
import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Bits;
import com.badlogic.gdx.utils.IntMap;
import com.badlogic.gdx.utils.IntSet;
import com.badlogic.gdx.utils.ObjectMap;
import com.badlogic.gdx.utils.OrderedMap;
import com.badlogic.gdx.utils.Pool;
import com.badlogic.gdx.utils.Pools;
import com.badlogic.gdx.utils.Queue;
import com.badlogic.gdx.utils.Sort;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The usual calls of libGDX and gdx-ai. */
@SuppressWarnings({"ReturnValueIgnored", "CheckReturnValue"})
class LibGdxTest {
    private static Animation<String> flame(Animation.PlayMode mode) {
        return new Animation<>(0.1f, Array.with("low", "mid", "high"), mode);
    }

    private static ObjectMap<String, Integer> prices(ObjectMap<String, Integer> map) {
        map.put("axe", 3);
        return map;
    }

    private static Polygon triangle() {
        return new Polygon(new float[] {0, 0, 4, 0, 0, 4});
    }

    private static Bezier<Vector2> curve() {
        return new Bezier<>(new Vector2(), new Vector2(1, 1), new Vector2(2, 0));
    }

    @TestFactory
    List<DynamicTest> readingCalls() {
        Polygon placed = triangle();
        placed.getTransformedVertices();
        return List.of(
                reads("Array", Array.with("a", "b"), array -> {
                    array.contains(array.get(array.indexOf(array.peek(), false)), true);
                    new Array.ArrayIterator<>(array).forEachRemaining(String::length);
                    new Array<>(array).toString();
                }),
                reads("ObjectMap", prices(new ObjectMap<>()), map -> {
                    map.findKey(map.get("axe", 0), false);
                    new ObjectMap.Entries<>(map).forEachRemaining(entry -> map.containsKey(entry.key));
                }),
                reads("OrderedMap", (OrderedMap<String, Integer>) prices(new OrderedMap<>()), map -> {
                    map.get(map.orderedKeys().first());
                }),
                reads("IntMap", new IntMap<String>(), map -> map.get(1, "none")),
                reads("IntSet", IntSet.with(1, 2), set -> set.contains(set.first())),
                reads("Bits", new Bits(8), bits -> bits.intersects(bits)),
                reads(
                        "Vector2",
                        new Vector2(1, 2),
                        shared -> shared.cpy().rotateDeg(shared.angleDeg()).dst(shared)),
                reads(
                        "Matrix4",
                        new Matrix4(),
                        shared -> new Vector3().mul(shared).prj(shared.cpy().inv())),
                reads("a turn by a Quaternion", Vector3.Y, axis -> {
                    new Vector3(1, 0, 0).mul(new Matrix4().set(new Quaternion().setFromAxis(axis, 30)));
                }),
                reads("a Matrix4 turned by one", new Quaternion(Vector3.Y, 30), turn -> new Matrix4().rotate(turn)),
                reads("shapes", new Rectangle(0, 0, 2, 2), box -> {
                    Intersector.overlaps(new Circle(1, 1, 1), box);
                    box.overlaps(box);
                }),
                reads("a placed Polygon", placed, polygon -> polygon.contains(1, 1)),
                reads("MathUtils", Interpolation.bounce, ease -> ease.apply(MathUtils.sinDeg(30))),
                reads(
                        "Color",
                        Color.RED,
                        red -> new Color(red).lerp(Color.BLUE, 0.5f).toFloatBits()),
                reads("a Sort of its own", Array.with(2, 1), array -> new Sort().sort(new Array<>(array))),
                passes(
                        "Animation",
                        flame(Animation.PlayMode.LOOP_PINGPONG),
                        (flame, i) -> flame.getKeyFrame(0.15f * i)),
                passes("Animation, looping", flame(Animation.PlayMode.LOOP), (flame, i) -> flame.getKeyFrame(i, true)));
    }

    static final class Gun {
        final Pool<Circle> shells = new Pool<>() {
            @Override
            protected Circle newObject() {
                return new Circle();
            }
        };
    }

    @Test
    void theGamesSubclassOfAPoolGoesByItsField() {
        String report = onlyRaceIn(new Gun(), (gun, i) -> gun.shells.free(new Circle()));
        assertThat(report).contains("writes Gun.shells");
        assertThat(report).contains("its own Pool, keep one in a ThreadLocal");
        assertThat(report).endsWith("ignore=" + Gun.class.getName() + ".shells");
    }

    @TestFactory
    List<DynamicTest> sharedWrites() {
        String iterators = "reuses its iterators";
        return List.of(
                writes("Array.add", "A shared collection", new Array<Integer>(), (array, i) -> array.add(i)),
                writes("Queue", "A shared collection", new Queue<Integer>(), (queue, i) -> queue.addLast(i)),
                writes("a loop over Array", iterators, Array.with(1), (array, i) -> array.forEach(each -> {})),
                writes(
                        "a loop over a map",
                        iterators,
                        prices(new ObjectMap<>()),
                        (map, i) -> map.values().next()),
                writes("Vector2", "use a local variable", new Vector2(), (scratch, i) -> scratch.set(i, i)),
                writes("MathUtils.random", "writes MathUtils.random", "", (none, i) -> MathUtils.random(6)),
                writes("Vector3.rotate", "is libGDX's own", "", (none, i) -> {
                    new Vector3(1, 0, 0).rotate(30, 0, 1, 0);
                }),
                writes("Intersector", "Copy that method", "", (none, i) -> {
                    Intersector.intersectSegmentCircle(new Vector2(), new Vector2(4, i), new Vector2(2, 0), 1);
                }),
                writes(
                        "Pools",
                        "keep a Pool in a ThreadLocal",
                        "",
                        (none, i) -> Pools.free(Pools.obtain(Circle.class))),
                writes(
                        "sort",
                        "new Sort()",
                        "",
                        (none, i) -> Array.with(3, 1, 2).sort()),
                writes("a Polygon's bounds", "private state of libGDX's Polygon", triangle(), (polygon, i) -> {
                    polygon.getBoundingRectangle();
                }),
                writes("Bezier", "ignore=com.badlogic.gdx.math.Bezier", curve(), (curve, i) -> {
                    curve.valueAt(new Vector2(), 0.5f);
                }),
                writes("a random Animation", "Animation", flame(Animation.PlayMode.LOOP_RANDOM), (flame, i) -> {
                    flame.getKeyFrame(0);
                }));
    }

    @Test
    void theAdviceOnStaticScratchNamesAllThatTheCallUses() {
        String report = onlyRaceIn("", (none, i) -> new Vector3(1, 0, 0).rotate(30, 0, 1, 0));
        assertThat(report).contains("mul(matrix.set(quaternion))");
        assertThat(report).endsWith("ignore=com.badlogic.gdx.math.Matrix4.quat,com.badlogic.gdx.math.Vector3.tmpMat");
    }

    static final class Corridor implements IndexedGraph<Integer> {
        @Override
        public int getIndex(Integer tile) {
            return tile;
        }

        @Override
        public int getNodeCount() {
            return 5;
        }

        @Override
        public Array<Connection<Integer>> getConnections(Integer tile) {
            Array<Connection<Integer>> ways = new Array<>();
            ways.add(new DefaultConnection<>(tile, (tile + 1) % 5));
            return ways;
        }
    }

    static final class Guard {
        int steps;
    }

    enum Duty implements State<Guard> {
        PATROL;

        @Override
        public void enter(Guard guard) {}

        @Override
        public void update(Guard guard) {
            guard.steps++;
        }

        @Override
        public void exit(Guard guard) {}

        @Override
        public boolean onMessage(Guard guard, Telegram message) {
            return false;
        }
    }

    private static void search(IndexedAStarPathFinder<Integer> finder) {
        assertThat(finder.searchNodePath(0, 3, (from, to) -> to - from, new DefaultGraphPath<>()))
                .isTrue();
    }

    private static LinePath<Vector2> road() {
        return new LinePath<>(Array.with(new Vector2(), new Vector2(4, 0)), true);
    }

    @TestFactory
    List<DynamicTest> gdxAi() {
        return List.of(
                reads("a finder of its own", new Corridor(), graph -> search(new IndexedAStarPathFinder<>(graph))),
                reads(
                        "a finder for each thread",
                        ThreadLocal.withInitial(() -> new IndexedAStarPathFinder<>(new Corridor())),
                        finder -> search(finder.get())),
                reads(
                        "a machine of its own",
                        Duty.PATROL,
                        duty -> new DefaultStateMachine<>(new Guard(), duty).update()),
                reads("a machine's state", new DefaultStateMachine<>(new Guard(), Duty.PATROL), machine -> {
                    machine.isInState(machine.getCurrentState());
                }),
                reads("a path's points", road(), road -> road.getEndPoint().dst(road.getLength(), 0)),
                writes(
                        "one finder",
                        "private state of gdx-ai's IndexedAStarPathFinder",
                        new IndexedAStarPathFinder<>(new Corridor()),
                        (finder, i) -> search(finder)),
                writes(
                        "one machine",
                        "Guard.steps",
                        new DefaultStateMachine<>(new Guard(), Duty.PATROL),
                        (machine, i) -> {
                            machine.update();
                        }),
                writes("a path's distance", "gdx-ai's LinePath", road(), (road, i) -> {
                    road.calculateDistance(new Vector2(i, 1), road.createParam());
                }),
                writes("messages", "gdx-ai", new MessageDispatcher(), (mail, i) -> mail.dispatchMessage(i)));
    }
}
