package dev.tactus.behaviour.loops;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.ForEach;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.behaviour.Heap;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Dispatcher;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A loop keeps its position in a field of the dispatcher, and no game can tell. */
final class LoopStateTest {
    record Bag<T>(List<T> slots) {
        public T get(int index) {
            return slots.get(index);
        }

        public int size() {
            return slots.size();
        }
    }

    record OverList() {}

    record OverBag() {}

    @Schedule(Game.class)
    static final class Game {
        List<String> names;
        Bag<StringBuilder> texts;
        Consumer<Object> body;

        @RunOn(OverList.class)
        void name(@ForEach String name) {
            body.accept(name);
        }

        @RunOn(OverBag.class)
        void text(@ForEach StringBuilder text) {
            body.accept(text);
        }
    }

    private static final OverList OVER_LIST = new OverList();
    private static final OverBag OVER_BAG = new OverBag();

    private final Game root = new Game();
    private final LoopStateTest_GameDispatcher game = new LoopStateTest_GameDispatcher(root);
    private int depth;

    private void fill(String... names) {
        root.names = new ArrayList<>(List.of(names));
        root.texts = new Bag<>(
                new ArrayList<>(root.names.stream().map(StringBuilder::new).toList()));
    }

    private void fire(boolean list) {
        if (list) {
            game.fire(OVER_LIST);
        } else {
            game.fire(OVER_BAG);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPassKeepsItsPlaceWhenOneInsideItThrows(boolean list) {
        List<String> seen = new ArrayList<>();
        fill("a", "b", "c");
        root.body = element -> {
            seen.add(element.toString());
            if (element.toString().equals("b")) {
                fill("w", "x", "y", "z");
                assertThrows(ArithmeticException.class, () -> fire(list));
            } else if (element.toString().equals("y")) {
                throw new ArithmeticException();
            }
        };
        fire(list);
        assertThat(String.join("", seen)).isEqualTo("abwxyc");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPassThatThrowsKeepsNoContainer(boolean list) {
        fill("a", "b");
        WeakReference<Object> container = new WeakReference<>(list ? root.names : root.texts);
        root.body = element -> {
            throw new ArithmeticException();
        };
        assertThrows(ArithmeticException.class, () -> fire(list));
        fill();
        System.gc();
        assertThat(container.get()).isNull();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void passesInsideEachOtherAllocateNothing(boolean list) {
        fill("a", "b");
        root.body = element -> {
            if (depth++ < 2) {
                fire(list);
            }
            depth--;
        };
        assertThat(Heap.steadyAllocation(() -> fire(list))).isEqualTo(0);
    }

    /** Like libGDX's {@code IntArray}. */
    static final class Ids {
        final int[] items = {1000, 2000, 3000, 4000};
        public int size = items.length;

        public int get(int index) {
            return items[index];
        }
    }

    @Schedule(OverIds.class)
    static final class OverIds {
        final Ids ids = new Ids();
        int sum;

        @Phase(Update.class)
        void visit(@ForEach int id) {
            sum += id;
            if (id == 2000) {
                ids.items[1] = ids.items[--ids.size];
            }
        }
    }

    @Test
    void numbersMayRemoveThemselvesAndAreNeverBoxed() {
        OverIds numbers = new OverIds();
        Dispatcher dispatcher = new LoopStateTest_OverIdsDispatcher(numbers);
        dispatcher.frame(0.02);
        assertThat(numbers.sum).isEqualTo(10_000);
        assertThat(Heap.steadyAllocation(() -> dispatcher.frame(0.02))).isEqualTo(0);
    }
}
