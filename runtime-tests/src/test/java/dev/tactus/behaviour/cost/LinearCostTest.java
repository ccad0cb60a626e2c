package dev.tactus.behaviour.cost;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.ForEach;
import dev.tactus.Overlapped;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.PhaseType;
import dev.tactus.Schedule;
import dev.tactus.Shared;
import dev.tactus.phases.First;
import dev.tactus.phases.Last;
import dev.tactus.phases.PostUpdate;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Connection;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;
import dev.tactus.runtime.Workers;
import java.util.AbstractSequentialList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.Random;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each of these takes about a second at most, and would take minutes if its cost were quadratic. */
@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@SuppressWarnings("JdkObsolete") // Games do loop over linked lists.
final class LinearCostTest {
    private static final int MANY = 200_000;

    @Schedule(value = Game.class, open = Update.class)
    record Game(
            Workers workers, List<Integer> numbers, @Shared IntConsumer body) {
        @Phase(First.class)
        static void serial(@ForEach Integer number, IntConsumer body) {
            body.accept(number);
        }

        @Phase(PostUpdate.class)
        @Parallel
        static void parallel(@ForEach Integer number, IntConsumer body) {
            body.accept(number);
        }

        @Phase(Last.class)
        @Overlapped
        static void overlapped(@ForEach Integer number, IntConsumer body) {
            body.accept(number);
        }
    }

    /** A linked list that counts the links that its users make it follow to find an index. */
    private static final class Chain extends AbstractSequentialList<Integer> {
        private final List<Integer> links = new LinkedList<>();
        private final LongAdder walked = new LongAdder();

        Chain(int size) {
            IntStream.range(0, size).forEach(links::add);
        }

        @Override
        public ListIterator<Integer> listIterator(int index) {
            walked.add(Math.min(index, size() - index));
            return links.listIterator(index);
        }

        @Override
        public int size() {
            return links.size();
        }
    }

    private final LongAdder calls = new LongAdder();
    private final Dispatcher game =
            new LinearCostTest_GameDispatcher(new Game(Workers.serial(), List.of(), number -> {}));

    private static void run(Class<? extends PhaseType> phase, List<Integer> numbers, IntConsumer body) {
        try (Workers workers = Workers.of(2);
                Dispatcher looping = new LinearCostTest_GameDispatcher(new Game(workers, numbers, body))) {
            looping.beginFrame(0.02);
            looping.run(phase);
        }
    }

    @ParameterizedTest
    @ValueSource(classes = {First.class, PostUpdate.class, Last.class})
    void aLoopOverALinkedList(Class<? extends PhaseType> phase) {
        Chain chain = new Chain(10_000);
        run(phase, chain, calls::add);
        assertThat(calls.sum()).isEqualTo(10_000L * 9_999 / 2);
        assertThat(chain.walked.sum()).isLessThan(100_000);
    }

    @Test
    void aLoopThatAppendsToItsLinkedList() {
        Chain chain = new Chain(5_000);
        run(First.class, chain, number -> {
            calls.increment();
            if (number < 5_000) {
                chain.add(5_000 + number);
            }
        });
        assertThat(calls.sum()).isEqualTo(10_000);
        assertThat(chain.walked.sum()).isLessThan(100_000);
    }

    @Test
    void aLoopThatTrimsTheTailOfItsLinkedList() {
        Chain chain = new Chain(10_000);
        run(First.class, chain, number -> {
            calls.increment();
            chain.remove(chain.size() - 1);
        });
        assertThat(calls.sum()).isEqualTo(5_000);
        assertThat(chain.walked.sum()).isLessThan(100_000);
    }

    @Test
    void connectingAndDisconnectingInAnyOrder() {
        List<Connection> connections = new ArrayList<>();
        for (int i = 0; i < MANY; i++) {
            connections.add(game.connect(Update.class, dt -> calls.increment()));
        }
        game.frame(0.02);
        Collections.shuffle(connections, new Random(1));
        connections.forEach(Connection::disconnect);
        game.frame(0.02);
        assertThat(calls.sum()).isEqualTo(MANY);
    }

    @Test
    void callbacksThatDisconnectThemselves() {
        for (int i = 0; i < MANY; i++) {
            Connection[] own = new Connection[1];
            own[0] = game.connect(Update.class, dt -> {
                calls.increment();
                own[0].disconnect();
            });
        }
        game.frame(0.02);
        game.frame(0.02);
        assertThat(calls.sum()).isEqualTo(MANY);
    }

    @Test
    void bindingAndUnbindingAtAnyPriority() {
        Random random = new Random(1);
        for (int i = 0; i < MANY; i++) {
            game.bind(Update.class, "mod " + i, random.nextInt(), dt -> calls.increment());
        }
        game.frame(0.02);
        for (int i = 0; i < MANY; i++) {
            game.unbind("mod " + i);
        }
        game.frame(0.02);
        assertThat(calls.sum()).isEqualTo(MANY);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    @Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void buildingAndCountingAChainOfOwners(boolean fromTheTop) {
        Population<Object> chain = new Population<>();
        List<Object> links = Stream.generate(Object::new).limit(200_000).toList();
        links.forEach(link -> chain.add(link, ProcessingLevel.OFF));
        for (int i = 1; i < 200_000; i++) {
            int held = fromTheTop ? i : 200_000 - i;
            chain.attach(links.get(held), links.get(held - 1));
        }
        chain.setLevel(links.get(0), ProcessingLevel.LOW);
        assertThat(chain.countsByLevel()).containsExactly(ProcessingLevel.LOW, 200_000);
    }
}
