package dev.tactus.behaviour.parallel;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.Every;
import dev.tactus.ForEach;
import dev.tactus.InState;
import dev.tactus.Overlapped;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.Shared;
import dev.tactus.States;
import dev.tactus.Toggle;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Last;
import dev.tactus.phases.PostUpdate;
import dev.tactus.phases.Shutdown;
import dev.tactus.phases.Startup;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Connection;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;
import dev.tactus.runtime.Task;
import dev.tactus.runtime.Tasks;
import dev.tactus.runtime.Workers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A room inside its server's section may do all that is its own, and nothing that is its server's. */
final class RoomTest {
    /** Each changes what the next frames of a venue log. */
    enum Command {
        FIRE(venue -> venue.events.fire("fired")),
        START_A_TASK(venue -> venue.tasks.spawn(venue.log.adds("spawned"))),
        DELAY_ON_THE_GAME_CLOCK(venue -> venue.tasks.onGameClock().delay(0.1, venue.log.adds("delayed"))),
        CANCEL_A_TASK(venue -> venue.script.cancel()),
        SET_THE_MINIMUM_WAIT(venue -> venue.tasks.setMinimumWait(10)),
        TOGGLE(venue -> venue.game.setEnabled(Systems.class, "light", false)),
        SET_A_STATE(venue -> venue.game.setState(Night.class)),
        SET_A_RATE(venue -> venue.game.setInterval(Systems.class, "chime", 0.125)),
        PAUSE(venue -> venue.game.clock().pause()),
        SCALE(venue -> venue.game.clock().setScale(0.5)),
        CAP(venue -> venue.game.clock().setMaxDelta(0.0625)),
        BIND(venue -> venue.game.bind(Update.class, "new", 0, dt -> venue.log.add("newly bound"))),
        UNBIND(venue -> venue.game.unbind("bound")),
        CONNECT(venue -> venue.game.connect(Update.class, dt -> venue.log.add("newly connected"))),
        DISCONNECT(venue -> venue.connection.disconnect()),
        ADD_A_MEMBER(venue -> venue.guests.add("newcomer", ProcessingLevel.HIGH)),
        REMOVE_A_MEMBER(venue -> venue.guests.remove("guest")),
        CLOSE(venue -> venue.game.close());

        @SuppressWarnings("ImmutableEnumChecker") // The lambdas hold nothing.
        private final Consumer<Venue> action;

        Command(Consumer<Venue> action) {
            this.action = action;
        }
    }

    enum Place {
        SERIAL_SYSTEM,
        PARALLEL_SYSTEM,
        PARALLEL_ELEMENT,
        INDEX_OF_A_RANGE,
        OVERLAPPED_SYSTEM
    }

    @States({Day.class, Night.class})
    interface Hour {}

    interface Day extends Hour {}

    interface Night extends Hour {}

    static final class Systems {
        @Phase(Startup.class)
        static void open(Venue venue, Tasks tasks, Events<String> events) {
            venue.tasks = tasks;
            venue.events = events;
            tasks.setBudget(Double.POSITIVE_INFINITY);
            venue.script = tasks.script(waited -> {
                venue.log.add("script");
                return 0;
            });
        }

        @RunOn(String.class)
        static void hear(String event, Venue venue) {
            venue.log.add(event);
        }

        @Toggle
        static void light(Venue venue, double dt) {
            venue.log.add("light " + dt);
        }

        @Every(seconds = 100)
        static void chime(Venue venue) {
            venue.log.add("chime");
        }

        @InState(Night.class)
        static void snore(Venue venue) {
            venue.log.add("snore");
        }

        @Phase(Update.class)
        static void serve(@ForEach String guest, Venue venue) {
            venue.log.add(guest);
        }

        @Phase(PostUpdate.class)
        static void serial(Venue venue, Workers workers) {
            venue.reach(Place.SERIAL_SYSTEM);
            workers.forRange(0, 1, i -> venue.reach(Place.INDEX_OF_A_RANGE));
        }

        @Phase(PostUpdate.class)
        @Parallel
        static void parallel(Venue venue) {
            venue.reach(Place.PARALLEL_SYSTEM);
        }

        @Phase(PostUpdate.class)
        @Parallel
        static void element(@ForEach Integer element, Venue venue) {
            venue.reach(Place.PARALLEL_ELEMENT);
        }

        @Phase(Last.class)
        @Overlapped
        static void overlapped(Venue venue) {
            venue.reach(Place.OVERLAPPED_SYSTEM);
        }

        @Phase(Shutdown.class)
        static void shut(Venue venue) {
            venue.shut = true;
        }
    }

    @Schedule(value = Systems.class, open = Update.class)
    record Root(Venue venue, Workers workers, Population<String> guests, List<Integer> elements) {}

    /** A server or a room: both have one of everything. */
    @Shared
    static final class Venue {
        private final Log log = new Log();
        private final Population<String> guests = new Population<>();
        private final Dispatcher game;
        private final Connection connection;
        private Tasks tasks;
        private Task script;
        private Events<String> events;
        private boolean shut;
        private Place place;
        private Runnable action;

        Venue(Workers workers) {
            guests.add("guest", ProcessingLevel.HIGH);
            game = new RoomTest_RootDispatcher(new Root(this, workers, guests, List.of(1)));
            game.bind(Update.class, "bound", 0, dt -> log.add("bound"));
            connection = game.connect(Update.class, dt -> log.add("connected"));
            game.frame(0.125);
        }

        void frame(Place where, Runnable what) {
            place = where;
            action = what;
            game.frame(0.125);
            place = null;
        }

        void reach(Place reached) {
            if (reached == place) {
                action.run();
            }
        }

        /** Plays on, closes, and returns all that has happened. */
        List<Object> history() {
            for (int frame = 0; frame < 3 && !shut; frame++) {
                game.frame(0.125);
            }
            game.close();
            return log.take();
        }
    }

    private final Workers workers = Workers.of(2);

    @AfterEach
    void closeWorkers() {
        workers.close();
    }

    static List<Arguments> everyCommandAndConcurrentPlace() {
        List<Arguments> all = new ArrayList<>();
        for (Command command : Command.values()) {
            for (Place place : Place.values()) {
                if (place != Place.SERIAL_SYSTEM) {
                    all.add(Arguments.of(command, place));
                }
            }
        }
        return all;
    }

    private static List<Object> historyAlone(Consumer<Venue> action) {
        Venue venue = new Venue(Workers.serial());
        venue.frame(Place.SERIAL_SYSTEM, () -> action.accept(venue));
        return venue.history();
    }

    private static void assertRefused(Command command, Venue venue) {
        assertThat(assertThrows(IllegalStateException.class, () -> command.action.accept(venue)))
                .hasMessageThat()
                .contains("Deferred");
    }

    @ParameterizedTest
    @MethodSource("everyCommandAndConcurrentPlace")
    void aRoomsSystemMayUseWhatIsTheRooms(Command command, Place place) {
        Venue server = new Venue(workers);
        Venue room = new Venue(workers);
        server.frame(place, () -> room.frame(Place.SERIAL_SYSTEM, () -> command.action.accept(room)));
        assertThat(room.history()).isEqualTo(historyAlone(command.action));
        assertThat(server.history()).isEqualTo(historyAlone(venue -> {}));
        assertThat(historyAlone(command.action)).isNotEqualTo(historyAlone(venue -> {}));
    }

    @ParameterizedTest
    @MethodSource("everyCommandAndConcurrentPlace")
    void aRoomsSystemIsRefusedWhatIsTheServers(Command command, Place place) {
        Venue server = new Venue(workers);
        Venue room = new Venue(workers);
        server.frame(place, () -> room.frame(Place.SERIAL_SYSTEM, () -> assertRefused(command, server)));
        assertThat(server.history()).isEqualTo(historyAlone(venue -> {}));
        room.game.close();
    }

    @ParameterizedTest
    @MethodSource("everyCommandAndConcurrentPlace")
    void aRoomsOwnSectionIsRefusedWhatIsTheRoomsAndTheServers(Command command, Place place) {
        Venue server = new Venue(workers);
        Venue room = new Venue(workers);
        server.frame(
                Place.PARALLEL_ELEMENT,
                () -> room.frame(place, () -> {
                    assertRefused(command, room);
                    assertRefused(command, server);
                }));
        assertThat(room.history()).isEqualTo(historyAlone(venue -> {}));
        assertThat(server.history()).isEqualTo(historyAlone(venue -> {}));
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.MATCH_NONE,
            names = {".*_MEMBER", ".*_TASK", "DELAY.*", ".*_WAIT"})
    void anElementMayCommandTheRoomThatItDrives(Command command) {
        Venue server = new Venue(workers);
        Venue room = new Venue(workers);
        Venue alone = new Venue(workers);
        server.frame(Place.PARALLEL_ELEMENT, () -> command.action.accept(room));
        command.action.accept(alone);
        assertThat(room.history()).isEqualTo(alone.history());
        server.game.close();
    }

    @ParameterizedTest
    @EnumSource
    void aRoomMayPostToItsServer(Place place) {
        Venue server = new Venue(workers);
        Venue room = new Venue(workers);
        server.frame(place, () -> room.frame(Place.SERIAL_SYSTEM, () -> server.events.post("from the room")));
        assertThat(server.history()).contains("from the room");
        room.game.close();
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "SERIAL_SYSTEM")
    void aRoomsBlockingScriptHasTheRightsOfTheRoom(Place place) {
        Venue server = new Venue(workers);
        Venue room = new Venue(workers);
        room.tasks.blockingScript(Thread::new, waiter -> {
            while (true) {
                room.events.fire("from the script");
                assertRefused(Command.FIRE, server);
                assertRefused(Command.START_A_TASK, server);
                waiter.waitFor(0);
            }
        });
        for (int frame = 0; frame < 3; frame++) {
            server.frame(place, () -> room.game.frame(0.125));
        }
        assertThat(Collections.frequency(room.log.take(), "from the script")).isEqualTo(3);
        room.game.close();
        server.game.close();
    }
}
