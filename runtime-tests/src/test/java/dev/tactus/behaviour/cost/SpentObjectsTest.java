package dev.tactus.behaviour.cost;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.ErrorPolicy.CONTINUE;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.Around;
import dev.tactus.ForEach;
import dev.tactus.Overlapped;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.Shared;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Last;
import dev.tactus.phases.PostUpdate;
import dev.tactus.phases.Send;
import dev.tactus.phases.Startup;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Connection;
import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.Invocation;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;
import dev.tactus.runtime.Task;
import dev.tactus.runtime.Tasks;
import dev.tactus.runtime.Workers;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A dispatcher that lives on keeps nothing that it has done with. */
@SuppressWarnings("JdkObsolete") // Games do loop over linked lists.
final class SpentObjectsTest {
    public static class Packet {}

    /** A plug-in's own kind of event, which is also its task. */
    public static final class PlugIn extends Packet implements Runnable {
        @Override
        public void run() {
            throw new ArithmeticException();
        }
    }

    static final class Mob {}

    static final class Prop {}

    static final class Systems {
        @Phase(Startup.class)
        static void start(Tasks tasks, Deferred deferred, Hook hook) {
            hook.tasks = tasks;
            hook.deferred = deferred;
        }

        @RunOn(Packet.class)
        static void serial(Packet packet) {}

        @RunOn(Packet.class)
        @Parallel
        static void parallel(Packet packet, Hook hook) {
            hook.inHandler.accept(packet);
        }

        @RunOn(Packet.class)
        @Overlapped
        static void overlapped(Hook hook) {
            hook.inHandler.accept(null);
        }

        @RunOn(Packet.class)
        @Phase(Update.class)
        static void queued(Packet packet) {}

        @RunOn(Packet.class)
        @Phase(PostUpdate.class)
        @Parallel
        static void queuedParallel(Packet packet) {}

        @RunOn(Packet.class)
        @Phase(Send.class)
        @Overlapped
        static void queuedOverlapped(Packet packet) {}

        @Around(Update.class)
        static void wrap(Invocation call) {
            call.proceed();
        }

        @Phase(Update.class)
        static void think(@ForEach Mob mob, Hook hook) {
            hook.inLoop.accept(mob);
        }

        @Phase(Last.class)
        @Parallel
        static void pose(@ForEach Mob mob, Hook hook, Events<Packet> packets) {
            hook.packets = packets;
            hook.inLoop.accept(mob);
        }

        @Phase(Update.class)
        static void dust(@ForEach Prop prop, Hook hook) {
            hook.inLoop.accept(prop);
        }

        @Phase(Last.class)
        @Parallel
        static void sway(@ForEach Prop prop, Hook hook) {
            hook.inLoop.accept(prop);
        }
    }

    @Shared
    static final class Hook {
        Consumer<Object> inHandler = packet -> {};
        Consumer<Object> inLoop = element -> {};
        Tasks tasks;
        Deferred deferred;
        Events<Packet> packets;
    }

    @Schedule(
            value = Systems.class,
            open = {Update.class, Packet.class},
            onError = CONTINUE)
    static final class Game {
        final Workers workers = Workers.of(2);
        final Hook hook = new Hook();
        Population<Mob> mobs = new Population<>();
        List<Prop> props = new ArrayList<>();
    }

    private final Game root = new Game();
    private final Hook hook = root.hook;
    private final SpentObjectsTest_GameDispatcher game = new SpentObjectsTest_GameDispatcher(root);
    private final List<WeakReference<Object>> watched = Collections.synchronizedList(new ArrayList<>());

    @BeforeEach
    void start() {
        game.setErrorHandler((system, subject, e) -> {});
        frame();
    }

    @AfterEach
    void close() {
        game.close();
        root.workers.close();
    }

    private void frame() {
        game.frame(0.1);
    }

    private <T> T watch(T object) {
        watched.add(new WeakReference<>(object));
        return object;
    }

    private Runnable newAction() {
        return watch(new Log().adds("ran"));
    }

    private void assertAllFreed() {
        assertThat(watched).isNotEmpty();
        // The JIT holds an exception that it has met while it compiles, so one collection may come too soon.
        for (int tries = 0; tries < 100 && watched.stream().anyMatch(object -> !object.refersTo(null)); tries++) {
            LockSupport.parkNanos(tries * 1_000_000L);
            System.gc();
        }
        assertThat(watched.stream()
                        .map(WeakReference::get)
                        .filter(Objects::nonNull)
                        .toList())
                .isEmpty();
    }

    @Test
    void eventsThatEveryKindOfHandlerHasHad() {
        game.fire(watch(new Packet()));
        game.post(watch(new Packet()));
        game.fire(watch(new Packet()), 1);
        frame();
        assertAllFreed();
    }

    @Test
    void theClassesOfAPlugInThatHasLeft() throws Exception {
        runPlugIn();
        assertAllFreed();
    }

    /** A hidden class is unloaded by itself, as others are with their loader. */
    private void runPlugIn() throws Exception {
        Class<?> type;
        try (InputStream in = PlugIn.class.getResourceAsStream("SpentObjectsTest$PlugIn.class")) {
            type = watch(MethodHandles.lookup()
                    .defineHiddenClass(in.readAllBytes(), true)
                    .lookupClass());
        }
        Packet plugIn = (Packet) type.getConstructor().newInstance();
        Connection connection = game.subscribe(Packet.class, packet -> hook.tasks.spawn((Runnable) packet));
        game.post(plugIn);
        game.postAfter(0, plugIn);
        frame();
        frame();
        connection.disconnect();
        assertThat(hook.tasks.activeCount()).isEqualTo(0);
    }

    @Test
    void eventsThatASectionPosted() {
        root.mobs.add(new Mob(), ProcessingLevel.HIGH);
        frame();
        hook.inLoop = mob -> hook.packets.post(watch(new Packet()));
        frame();
        hook.inLoop = mob -> {};
        frame();
        assertAllFreed();
    }

    @Test
    void eventsThatWereWaitingAtClose() {
        game.fire(watch(new Packet()));
        game.post(watch(new Packet()));
        game.close();
        assertAllFreed();
    }

    @Test
    void failuresWithTheirEventsElementsAndDroppedChanges() {
        hook.inHandler = subject -> {
            hook.deferred.add(newAction());
            throw watch(new ArithmeticException());
        };
        hook.inLoop = hook.inHandler;
        root.props.add(watch(new Prop()));
        game.fire(watch(new Packet()));
        frame();
        root.props.clear();
        assertAllFreed();
    }

    @Test
    void aFailureThatLeftTheFrame() {
        game.setErrorHandler((system, subject, e) -> {
            throw watch(new UnsupportedOperationException(e));
        });
        hook.inHandler = packet -> {
            throw watch(new ArithmeticException());
        };
        assertThrows(UnsupportedOperationException.class, () -> game.fire(new Packet()));
        assertAllFreed();
    }

    @Test
    void changesThatHaveBeenApplied() {
        hook.inHandler = subject -> hook.deferred.add(newAction());
        hook.inLoop = hook.inHandler;
        root.props.add(new Prop());
        game.fire(new Packet());
        frame();
        assertAllFreed();
    }

    @Test
    void theBodyAndTheFailuresOfARange() {
        assertThrows(
                ArithmeticException.class,
                () -> root.workers.forRange(0, 100, watch(i -> {
                    throw watch(new ArithmeticException());
                })));
        assertAllFreed();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aListThatIsSwappedOutWithItsElements(boolean linked) {
        root.props = watch(linked ? new LinkedList<>() : new ArrayList<>());
        root.props.add(watch(new Prop()));
        root.props.add(watch(new Prop()));
        frame();
        root.props = List.of();
        assertAllFreed();
    }

    @Test
    void aPopulationThatIsSwappedOutWithItsMembers() {
        root.mobs = watch(new Population<>());
        root.mobs.add(watch(new Mob()), ProcessingLevel.HIGH);
        frame();
        root.mobs = new Population<>();
        assertAllFreed();
    }

    @Test
    void theCodeOfTasksThatAreOverEvenIfTheirHandlesAreKept() {
        Task ran = hook.tasks.spawn(newAction());
        Task cancelled = hook.tasks.delay(100, newAction());
        frame();
        cancelled.cancel();
        assertAllFreed();
        assertThat(ran.isActive() || cancelled.isActive()).isFalse();
    }

    @Test
    void callbacksThatAreRemoved() {
        game.bind(Update.class, "mod", 0, watch(new Log()::add));
        Connection[] connection = {game.connect(Update.class, watch(new Log()::add))};
        frame();
        game.unbind("mod");
        connection[0].disconnect();
        connection[0] = null;
        assertAllFreed();
    }

    @Test
    void aClosedDispatcherWhosePopulationAndWorkersLiveOn() {
        root.mobs.add(new Mob(), ProcessingLevel.HIGH);
        playAndClose(watch(new SpentObjectsTest_GameDispatcher(root)));
        hook.tasks = null;
        hook.deferred = null;
        hook.packets = null;
        assertAllFreed();
    }

    private static void playAndClose(Dispatcher other) {
        other.frame(0.1);
        other.close();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void membersThatAreRemovedWhileNoPassRuns(boolean attached) {
        root.mobs.add(watch(new Mob()), ProcessingLevel.HIGH);
        root.mobs.add(watch(new Mob()), ProcessingLevel.every(0.1));
        root.mobs.add(watch(new Mob()), ProcessingLevel.OFF);
        root.mobs.members().forEach(root.mobs::wake);
        if (attached) {
            root.mobs.attach(root.mobs.members().get(2), root.mobs.members().get(0));
        }
        frame();
        frame();
        game.clock().pause();
        root.mobs.members().forEach(root.mobs::remove);
        frame();
        assertAllFreed();
    }

    @Test
    void aMemberThatRemovesItself() {
        root.mobs.add(watch(new Mob()), ProcessingLevel.HIGH);
        hook.inLoop = mob -> root.mobs.remove((Mob) mob);
        frame();
        assertAllFreed();
    }
}
