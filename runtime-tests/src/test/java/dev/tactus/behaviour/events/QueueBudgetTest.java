package dev.tactus.behaviour.events;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.Budget;
import dev.tactus.ErrorPolicy;
import dev.tactus.ForEach;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.Toggle;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Physics;
import dev.tactus.phases.Receive;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;
import dev.tactus.runtime.TimeSource;
import java.util.List;
import org.junit.jupiter.api.Test;

final class QueueBudgetTest {
    @Schedule(value = Server.class, onError = ErrorPolicy.CONTINUE)
    record Server(Log log, Population<Character> guests) {
        @RunOn(String.class)
        @Phase(Receive.class)
        @Budget(members = 2)
        @Toggle
        void admit(String name) {
            if (name.isEmpty()) {
                throw new IllegalArgumentException("no name");
            }
            log.add(name);
        }

        @RunOn(Integer.class)
        @Phase(Physics.class)
        @Budget(members = 1)
        void push(Integer force) {
            log.add(force);
        }

        @RunOn(Boolean.class)
        @Phase(Receive.class)
        @Budget(members = 1)
        void ring(@ForEach Character guest) {
            log.add(guest);
        }
    }

    private final Log log = new Log();
    private final Population<Character> guests = new Population<>();
    private final QueueBudgetTest_ServerDispatcher server =
            new QueueBudgetTest_ServerDispatcher(new Server(log, guests));

    @Test
    void theRestKeepTheirPlaceAndOneThatThrowsCounts() {
        server.setErrorHandler(log::report);
        List.of("a", "", "b", "c", "d").forEach(server::fire);
        server.frame(0);
        log.expect("a", "Server.admit on : no name");
        server.fire("e");
        server.frame(0);
        log.expect("b", "c");
        server.frame(0);
        log.expect("d", "e");
    }

    @Test
    void aHandlerThatIsOffDropsThemAll() {
        List.of("a", "b", "c").forEach(server::fire);
        server.setEnabled(Server.class, "admit", false);
        server.frame(0);
        server.setEnabled(Server.class, "admit", true);
        server.frame(0);
        log.expect();
    }

    @Test
    void eachStepOfItsPhaseIsAPass() {
        List.of(1, 2, 3).forEach(server::fire);
        server.frame(2.0 / 240);
        log.expect(1, 2);
    }

    @Test
    void aHandlerThatWalksAPopulationCapsItsMembersForEachEvent() {
        "xyz".chars().forEach(guest -> guests.add((char) guest, ProcessingLevel.HIGH));
        List.of(true, true).forEach(server::fire);
        server.frame(0.01);
        assertThat(log.take()).hasSize(2);
    }

    static final class Watch implements TimeSource {
        long nanos;

        @Override
        public long nanoTime() {
            return nanos;
        }

        @Override
        public void waitUntil(long deadline) {}
    }

    @Schedule(value = Loader.class, instrument = true)
    record Loader(Log log, Watch watch) {
        @RunOn(Integer.class)
        @Phase(Receive.class)
        @Budget(seconds = 0.005)
        void load(Integer millis) {
            log.add(millis);
            watch.nanos += millis * 1_000_000L;
        }
    }

    @Test
    void aBudgetInSecondsStartsNoEventOnceItIsSpentAndRunsAtLeastOne() {
        var loader = new QueueBudgetTest_LoaderDispatcher(new Loader(log, new Watch()));
        List.of(2, 3, 90, 1, 1).forEach(loader::fire);
        loader.frame(0);
        log.expect(2, 3);
        loader.frame(0);
        log.expect(90);
        loader.frame(0);
        log.expect(1, 1);
    }
}
