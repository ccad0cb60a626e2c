package dev.tactus.behaviour.deferred;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.Around;
import dev.tactus.Phase;
import dev.tactus.Schedule;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Simulation;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.Invocation;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

final class WrapperTest {
    private final Log log = new Log();

    @Schedule(Shop.class)
    record Shop(BiConsumer<Invocation, Deferred> wrapper, Consumer<Deferred> system, Log log) {
        @Around(Simulation.class)
        void outer(Invocation call, Deferred deferred) {
            deferred.add(log.adds("outer change"));
            call.proceed();
        }

        @Around(Update.class)
        void inner(Invocation call, Deferred deferred) {
            wrapper.accept(call, deferred);
        }

        @Phase(Update.class)
        void buy(Deferred deferred) {
            system.accept(deferred);
        }
    }

    private void frame(BiConsumer<Invocation, Deferred> wrapper, Consumer<Deferred> system) {
        new WrapperTest_ShopDispatcher(new Shop(wrapper, system, log)).frame(0.02);
    }

    @Test
    void aWrappersChangesWaitUntilItReturns() {
        frame(
                (call, deferred) -> {
                    deferred.add(log.adds("early change"));
                    call.proceed();
                    deferred.add(log.adds("late change"));
                    log.add("wrapper returns");
                },
                deferred -> deferred.add(log.adds("system's change")));
        log.expect("system's change", "wrapper returns", "early change", "late change", "outer change");
    }

    @Test
    void aThrowThatTheWrapperCatchesDropsTheChangesOfThatTryAlone() {
        int[] tries = {0};
        frame(
                (call, deferred) -> {
                    deferred.add(log.adds("wrapper's change"));
                    assertThrows(ArithmeticException.class, call::proceed);
                    call.proceed();
                },
                deferred -> {
                    deferred.add(log.adds("try " + ++tries[0]));
                    if (tries[0] == 1) {
                        throw new ArithmeticException();
                    }
                });
        log.expect("try 2", "wrapper's change", "outer change");
    }

    @Test
    void aWrapperThatThrowsAfterItsSystemLosesItsOwnChangesAndThoseAroundIt() {
        assertThrows(
                ArithmeticException.class,
                () -> frame(
                        (call, deferred) -> {
                            deferred.add(log.adds("wrapper's change"));
                            call.proceed();
                            throw new ArithmeticException();
                        },
                        deferred -> deferred.add(log.adds("system's change"))));
        log.expect("system's change");
    }

    @Test
    void aWrapperThatSkipsItsSystemKeepsItsChanges() {
        frame((call, deferred) -> deferred.add(log.adds("wrapper's change")), deferred -> log.add("system"));
        log.expect("wrapper's change", "outer change");
    }

    @Schedule(Guarded.class)
    record Guarded(Log log) {
        @Around(Update.class)
        void guard(Invocation call) {
            log.add(assertThrows(ArithmeticException.class, call::proceed).getMessage());
        }

        @Phase(Update.class)
        void buy(Deferred deferred) {
            deferred.add(log.adds("paid"));
            throw new ArithmeticException("sold out");
        }
    }

    @Test
    void aFailedSystemsChangesAreDroppedUnderAWrapperThatTakesNoDeferred() {
        new WrapperTest_GuardedDispatcher(new Guarded(log)).frame(0.02);
        log.expect("sold out");
    }
}
