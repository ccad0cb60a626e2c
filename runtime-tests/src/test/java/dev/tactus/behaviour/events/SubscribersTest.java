package dev.tactus.behaviour.events;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.ErrorPolicy.DISABLE;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.Overlapped;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.Writes;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Last;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Connection;
import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Events;
import org.junit.jupiter.api.Test;

final class SubscribersTest {
    interface Packet {}

    record Chat(String text) implements Packet {}

    record Move() implements Packet {}

    record Join() {}

    record Kick() {}

    @Schedule(
            value = Server.class,
            open = {Chat.class, Packet.class, Join.class, Last.class})
    record Server(Log log) {
        @RunOn(Chat.class)
        void chat() {
            log.add("chat");
        }

        @RunOn(Packet.class)
        void packet() {
            log.add("packet");
        }

        @RunOn(Join.class)
        void greet(Dispatcher game) {
            game.subscribe(Join.class, join -> log.add("greeted"));
        }

        @RunOn(Kick.class)
        @Phase(Update.class)
        void kick(Events<Chat> chats) {
            chats.fire(new Chat("kicked"));
        }
    }

    private final Log log = new Log();
    private final SubscribersTest_ServerDispatcher server = new SubscribersTest_ServerDispatcher(new Server(log));

    @Test
    void subscribersOfAllItsTypesFollowAllItsHandlersOldestFirst() {
        server.subscribe(Packet.class, packet -> log.add(1));
        server.subscribe(Chat.class, chat -> log.add(chat.text()));
        server.subscribe(Packet.class, packet -> log.add(3));
        server.fire((Packet) new Chat("hi"));
        log.expect("chat", "packet", 1, "hi", 3);
        server.fire(new Move());
        log.expect("packet", 1, 3);
    }

    @Test
    void everyWayOfSendingReachesThem() {
        server.subscribe(Chat.class, chat -> log.add(chat.text()));
        server.fire(new Chat("timed"), 0.5);
        server.post(new Chat("posted"));
        server.postAfter(0, new Chat("delayed"));
        server.post(new Kick());
        server.frame(0.1);
        assertThat(log.take().stream().filter(entry -> !entry.equals("chat") && !entry.equals("packet")))
                .containsExactly("timed", "posted", "delayed", "kicked")
                .inOrder();
    }

    @Test
    void oneThatAHandlerAddsMissesThatEvent() {
        server.fire(new Join());
        log.expect();
        server.fire(new Join());
        log.expect("greeted");
    }

    @Test
    void changesAndNestedEventsNeverSkipOrRepeatAnother() {
        Connection[] made = new Connection[2];
        made[0] = server.subscribe(Chat.class, chat -> {
            made[0].disconnect();
            made[1].disconnect();
            server.subscribe(Chat.class, later -> log.add("new " + later.text()));
            server.fire(new Chat("inner"));
        });
        made[1] = server.subscribe(Chat.class, chat -> log.add("removed"));
        server.subscribe(Chat.class, chat -> log.add("old " + chat.text()));
        server.fire(new Chat("outer"));
        log.expect("chat", "packet", "chat", "packet", "old inner", "new inner", "old outer");
        assertThat(made[0].isConnected()).isFalse();
    }

    @Test
    void whatIsNoOpenEventIsRefused() {
        for (Class<?> type : new Class<?>[] {Kick.class, Move.class, Last.class}) {
            assertThat(assertThrows(IllegalArgumentException.class, () -> server.subscribe(type, event -> {})))
                    .hasMessageThat()
                    .contains("Add open = " + type.getSimpleName() + ".class");
        }
        assertThrows(NullPointerException.class, () -> server.subscribe(Chat.class, null));
        server.fire(new Chat("unharmed"));
        server.close();
        assertThrows(IllegalStateException.class, () -> server.subscribe(Chat.class, chat -> {}));
    }

    @Schedule(
            value = Careful.class,
            open = {String.class, Update.class},
            onError = DISABLE)
    static final class Careful {
        Deferred later;

        @Phase(Update.class)
        void keep(Deferred deferred) {
            later = deferred;
        }
    }

    @Test
    void eachIsATurnThatFollowsTheErrorPolicy() {
        var root = new Careful();
        var game = new SubscribersTest_CarefulDispatcher(root);
        game.setErrorHandler(log::report);
        game.frame(0.1);
        Connection broken = game.subscribe(String.class, text -> {
            root.later.add(log.adds("dropped"));
            throw new IllegalStateException("broken");
        });
        game.subscribe(String.class, text -> root.later.add(log.adds("applied")));
        game.subscribe(String.class, log::add);
        game.fire("a");
        game.fire("b");
        log.expect("a subscriber of java.lang.String in SubscribersTest on a: broken", "applied", "a", "applied", "b");
        assertThat(broken.isConnected()).isFalse();
    }

    @Test
    void aConnectedCallbackIsReportedWithItsAuthorToo() {
        var game = new SubscribersTest_CarefulDispatcher(new Careful());
        game.setErrorHandler(log::report);
        game.connect(Update.class, dt -> {
            throw new IllegalStateException("broken");
        });
        game.frame(0.1);
        log.expect("a callback of dev.tactus.phases.Update in SubscribersTest: broken");
    }

    @Schedule(value = Spy.class, open = Object.class, events = Kick.class)
    record Spy() {}

    @Test
    void objectStandsForEveryEvent() {
        var game = new SubscribersTest_SpyDispatcher(new Spy());
        game.subscribe(Object.class, log::add);
        game.fire(new Kick());
        game.fire("text");
        log.expect(new Kick(), "text");
    }

    @Schedule(value = Editor.class, open = StringBuilder.class)
    record Editor() {
        @RunOn(StringBuilder.class)
        @Overlapped
        static void sign(@Writes StringBuilder text, Deferred later) {
            later.add(() -> text.append(", signed"));
        }
    }

    @Test
    void anOverlappedHandlerIsJoinedFirst() {
        try (var game = new SubscribersTest_EditorDispatcher(new Editor())) {
            game.subscribe(StringBuilder.class, text -> log.add(text.toString()));
            game.fire(new StringBuilder("letter"));
            log.expect("letter, signed");
        }
    }
}
