package dev.tactus.behaviour.loops;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.ForEach;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Events;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A serial {@code @ForEach} never passes over an element in silence, whatever its system does to the container. */
@SuppressWarnings("JdkObsolete") // Games do loop over linked lists.
final class SerialLoopTest {
    /** An indexed container that is no {@code List}, and fills a hole with its last element. */
    static final class Bag {
        private final List<String> slots = new ArrayList<>();

        public String get(int index) {
            return slots.get(index);
        }

        public int size() {
            return slots.size();
        }
    }

    @Schedule(OverAList.class)
    record OverAList(List<String> list, Consumer<String> body) {
        @Phase(Update.class)
        void visit(@ForEach String element) {
            body.accept(element);
        }
    }

    @Schedule(OverABag.class)
    record OverABag(Bag bag, Consumer<String> body) {
        @Phase(Update.class)
        void visit(@ForEach String element) {
            body.accept(element);
        }
    }

    enum Kind {
        ARRAY_LIST,
        LINKED_LIST,
        BAG
    }

    private final List<String> visited = new ArrayList<>();
    private Kind kind;
    private List<String> elements;
    private Consumer<String> action;
    private Dispatcher game;

    private void fill(Kind container, String names) {
        kind = container;
        Consumer<String> body = element -> {
            visited.add(element);
            action.accept(element);
        };
        if (kind == Kind.BAG) {
            Bag bag = new Bag();
            elements = bag.slots;
            game = new SerialLoopTest_OverABagDispatcher(new OverABag(bag, body));
        } else {
            elements = kind == Kind.ARRAY_LIST ? new ArrayList<>() : new LinkedList<>();
            game = new SerialLoopTest_OverAListDispatcher(new OverAList(elements, body));
        }
        names.chars().mapToObj(Character::toString).forEach(elements::add);
    }

    private void remove(String element) {
        if (kind == Kind.BAG) {
            Collections.swap(elements, elements.indexOf(element), elements.size() - 1);
        }
        elements.remove(element);
    }

    private String pass(Consumer<String> body) {
        visited.clear();
        action = body;
        game.frame(0.02);
        return String.join("", visited);
    }

    private String passChangingAt(String when, Runnable change) {
        return pass(element -> {
            if (element.equals(when)) {
                change.run();
            }
        });
    }

    /** Asserts that the pass visits all that is left, each once, or else is refused with the fix. */
    private void assertVisitsTheRestOrRefuses(String story, Runnable pass) {
        try {
            pass.run();
            assertWithMessage(story).that(visited).containsAtLeastElementsIn(elements);
        } catch (IllegalStateException refused) {
            assertThat(refused).hasMessageThat().contains("Deferred");
        }
        assertWithMessage(story).that(visited).containsNoDuplicates();
        assertThat(pass(element -> {})).isEqualTo(String.join("", elements));
    }

    private String passRemovingAndAppendingAt(String when, String removed, String added) {
        return passChangingAt(when, () -> {
            remove(removed);
            added.chars().mapToObj(Character::toString).forEach(elements::add);
        });
    }

    @ParameterizedTest
    @EnumSource
    void removingAnEarlierElementHidesNoOther(Kind container) {
        for (String at : List.of("b", "c", "d", "e")) {
            for (char gone = 'a'; gone < at.charAt(0); gone++) {
                for (String added : List.of("", "x", "xy")) {
                    String removed = Character.toString(gone);
                    fill(container, "abcde");
                    assertVisitsTheRestOrRefuses(
                            "at " + at + ", removing " + removed + " and appending [" + added + "]",
                            () -> passRemovingAndAppendingAt(at, removed, added));
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void anElementThatRemovesItselfHidesNeitherTheRestNorWhatItAppends(Kind container) {
        for (String at : List.of("a", "b", "c", "d")) {
            for (String added : List.of("", "x", "xy")) {
                fill(container, "abcde");
                passRemovingAndAppendingAt(at, at, added);
                assertWithMessage("%s appends [%s]", at, added)
                        .that(visited)
                        .containsExactlyElementsIn(("abcde" + added).split(""));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void theLastElementMayRemoveItselfAndAppendNoneOrSeveral(Kind container) {
        for (String added : List.of("", "xy", "xyz")) {
            fill(container, "abc");
            assertThat(passRemovingAndAppendingAt("c", "c", added)).isEqualTo("abc" + added);
        }
    }

    /** This leaves what {@code set} leaves, and a loop that visited each replacement of its last would never end. */
    @ParameterizedTest
    @EnumSource
    void theLastElementThatRemovesItselfAndAppendsOneIsReplacedByItFromTheNextPass(Kind container) {
        fill(container, "abc");
        assertThat(passRemovingAndAppendingAt("c", "c", "x")).isEqualTo("abc");
        assertThat(pass(element -> {})).isEqualTo("abx");
    }

    @Test
    void anAppendedElementThatABagMovesIntoTheSlotOfItsMakerReplacesItFromTheNextPass() {
        fill(Kind.BAG, "abc");
        String seen = passChangingAt("b", () -> {
            elements.add("x");
            remove("b");
        });
        assertThat(seen).isEqualTo("abc");
        assertThat(pass(element -> {})).isEqualTo("axc");
    }

    @ParameterizedTest
    @EnumSource
    void elementsThatEachRemoveThemselvesHideNoOther(Kind container) {
        fill(container, "abcdef");
        pass(this::remove);
        assertThat(visited).containsExactly("a", "b", "c", "d", "e", "f");
        assertThat(elements).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void randomElementsThatRemoveThemselvesAndAppendAreAllVisitedOnce(Kind container) {
        Random random = new Random(4);
        for (int trial = 0; trial < 2000; trial++) {
            fill(container, "abcdefgh".substring(random.nextInt(8)));
            List<String> all = new ArrayList<>(elements);
            pass(element -> {
                boolean leaves = random.nextBoolean();
                int children = all.size() < 20 ? random.nextInt(3) : 0;
                int before = random.nextInt(children + 1);
                boolean isLast = elements.indexOf(element) == elements.size() - 1;
                if (leaves && children == 1 && (isLast || (kind == Kind.BAG && before == 1))) {
                    // One child would land in its parent's slot, which is a replacement and has its own test.
                    children = 2;
                }
                List<String> born = IntStream.range(all.size(), all.size() + children)
                        .mapToObj(String::valueOf)
                        .toList();
                all.addAll(born);
                elements.addAll(born.subList(0, before));
                if (leaves) {
                    remove(element);
                }
                elements.addAll(born.subList(before, children));
            });
            assertWithMessage("trial %s", trial).that(visited).containsExactlyElementsIn(all);
        }
    }

    @ParameterizedTest
    @EnumSource
    void randomRemovalsHideNoElement(Kind container) {
        Random random = new Random(5);
        for (int trial = 0; trial < 2000; trial++) {
            fill(container, "abcdefghijkl".substring(random.nextInt(10)));
            assertVisitsTheRestOrRefuses(
                    "trial " + trial,
                    () -> pass(element -> {
                        while (!elements.isEmpty() && random.nextInt(4) == 0) {
                            remove(elements.get(random.nextInt(elements.size())));
                        }
                    }));
        }
    }

    @ParameterizedTest
    @EnumSource
    void removingOnlyWhatIsYetToBeReachedNeverThrows(Kind container) {
        Random random = new Random(6);
        for (int trial = 0; trial < 500; trial++) {
            fill(container, "abcdefghijkl");
            String seen = pass(element -> {
                while (elements.size() > visited.size() && random.nextInt(3) == 0) {
                    remove(elements.get(random.nextInt(visited.size(), elements.size())));
                }
            });
            assertThat(seen).isEqualTo(String.join("", elements));
        }
    }

    @ParameterizedTest
    @EnumSource
    void appendedElementsAreVisited(Kind container) {
        fill(container, "abc");
        Map<String, String> children = Map.of("a", "d", "d", "e", "e", "f");
        String seen = pass(element -> {
            if (children.containsKey(element)) {
                elements.add(children.get(element));
            }
        });
        assertThat(seen).isEqualTo("abcdef");
    }

    @ParameterizedTest
    @EnumSource
    void clearingEndsThePass(Kind container) {
        for (String at : List.of("a", "b", "c")) {
            fill(container, "abc");
            assertThat(passChangingAt(at, elements::clear)).isEqualTo("abc".substring(0, "abc".indexOf(at) + 1));
        }
    }

    @ParameterizedTest
    @EnumSource
    void anElementMayBeReplacedInItsSlot(Kind container) {
        fill(container, "abcd");
        assertThat(passChangingAt("b", () -> elements.set(2, "x"))).isEqualTo("abxd");
        assertThat(passChangingAt("b", () -> elements.set(0, "y"))).isEqualTo("abxd");
        assertThat(pass(element -> elements.set(visited.size() - 1, "new " + element)))
                .isEqualTo("ybxd");
    }

    @ParameterizedTest
    @EnumSource
    void replacingAnElementWhileALaterOneIsRemovedHidesNoOther(Kind container) {
        fill(container, "abcd");
        assertVisitsTheRestOrRefuses(
                "b is replaced, and d removed",
                () -> passChangingAt("b", () -> {
                    elements.set(1, "x");
                    remove("d");
                }));
    }

    @ParameterizedTest
    @EnumSource
    void aPassThatThrowsLeavesTheNextOneWhole(Kind container) {
        fill(container, "abc");
        assertThrows(
                ArithmeticException.class,
                () -> passChangingAt("b", () -> {
                    throw new ArithmeticException();
                }));
        assertThat(pass(element -> {})).isEqualTo("abc");
    }

    @ParameterizedTest
    @EnumSource(names = {"ARRAY_LIST", "LINKED_LIST"})
    void repeatsThatEachRemoveThemselvesAreAllVisited(Kind container) {
        fill(container, "");
        elements.addAll(List.of("a", "a", "a", "b"));
        assertThat(pass(this::remove)).isEqualTo("aaab");
    }

    @ParameterizedTest
    @EnumSource
    void nullsAndRepeatsAreElementsLikeAnyOther(Kind container) {
        fill(container, "");
        elements.addAll(Arrays.asList("a", "a", null, null, "b"));
        assertThat(pass(element -> {})).isEqualTo("aanullnullb");
    }

    /** Makes a new box for each {@code get}, as a view of primitives does. */
    private static final class Boxes extends AbstractList<Integer> {
        private int size = 5;

        @Override
        public Integer get(int index) {
            return 1000 + index;
        }

        @Override
        public int size() {
            return size;
        }
    }

    @Schedule(OverNumbers.class)
    record OverNumbers(List<Integer> numbers, Log log, Runnable change) {
        @RunOn(Boolean.class)
        void visit(@ForEach Integer number, Boolean again, Events<Boolean> events) {
            log.add(number);
            change.run();
            if (again) {
                events.fire(false);
            }
        }
    }

    @Test
    void aViewThatMakesNewBoxesMayLoseItsTail() {
        Log log = new Log();
        Boxes boxes = new Boxes();
        new SerialLoopTest_OverNumbersDispatcher(new OverNumbers(boxes, log, () -> boxes.size--)).fire(false);
        log.expect(1000, 1001, 1002);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aHandlersLoopMayRunInsideItself(boolean linked) {
        Log log = new Log();
        List<Integer> numbers = linked ? new LinkedList<>(List.of(1, 2)) : List.of(1, 2);
        new SerialLoopTest_OverNumbersDispatcher(new OverNumbers(numbers, log, () -> {})).fire(true);
        log.expect(1, 1, 2, 2, 1, 2);
    }
}
