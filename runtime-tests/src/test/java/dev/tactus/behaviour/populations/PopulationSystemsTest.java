package dev.tactus.behaviour.populations;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.ErrorPolicy.CONTINUE;
import static dev.tactus.ErrorPolicy.DISABLE;

import dev.tactus.Around;
import dev.tactus.ForEach;
import dev.tactus.Overlapped;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.RunIf;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.Shared;
import dev.tactus.Toggle;
import dev.tactus.behaviour.Frames;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Draw;
import dev.tactus.phases.Physics;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.Invocation;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;
import dev.tactus.runtime.Workers;
import java.util.Arrays;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A population under each kind of system. The town has one member at each of three levels. */
final class PopulationSystemsTest {
    private final Log log = new Log();
    private final Population<String> town = newTown();
    private final Workers workers = Workers.of(2);

    private static Population<String> newTown() {
        Population<String> town = new Population<>();
        town.add("slow", ProcessingLevel.every(0.5));
        town.add("fast", ProcessingLevel.HIGH);
        town.add("off", ProcessingLevel.OFF);
        return town;
    }

    @AfterEach
    void stopWorkers() {
        workers.close();
    }

    @Schedule(Modes.class)
    record Modes(@Shared Population<String> town, Workers workers, Log log) {
        @Toggle(on = false)
        static void serial(@ForEach String member, float dt, FrameTime time, Deferred later, Log log) {
            later.add(log.adds(member + " " + dt + " " + time.dt() + " " + time.elapsed()));
        }

        @Toggle(on = false)
        @Parallel
        static void parallel(@ForEach String member, float dt, FrameTime time, Deferred later, Log log) {
            serial(member, dt, time, later, log);
        }

        @Toggle(on = false)
        @Overlapped
        static void overlapped(@ForEach String member, float dt, FrameTime time, Deferred later, Log log) {
            serial(member, dt, time, later, log);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"serial", "parallel", "overlapped"})
    void aSystemSeesTheDueMembersEachWithItsOwnDtAndFrameTime(String system) {
        try (var game = new PopulationSystemsTest_ModesDispatcher(new Modes(town, workers, log))) {
            game.setEnabled(Modes.class, system, true);
            Frames.play(game, 2, 0.25);
            town.wake("off");
            game.frame(0.25);
        }
        log.expect(
                "fast 0.25 0.25 0.25",
                "slow 0.5 0.5 0.5",
                "fast 0.25 0.25 0.5",
                "fast 0.25 0.25 0.75",
                "off 0.0 0.0 0.75");
    }

    record Ai(FrameTime time, Log log) {
        void update(@ForEach String member) {
            log.add(member + " " + time.dt());
        }
    }

    @Schedule(Ai.class)
    record Thinking(Population<String> town, Log log) {}

    @Test
    void aFrameTimeThatAConstructorTookIsTheMembersToo() {
        Population<String> few = new Population<>();
        var game = new PopulationSystemsTest_ThinkingDispatcher(new Thinking(few, log));
        few.add("a", ProcessingLevel.every(0.75));
        Frames.play(game, 3, 0.25);
        log.expect("a 0.75");
    }

    @Schedule(Stepping.class)
    record Stepping(Population<String> town, Workers workers, Log log) {
        @Phase(Physics.class)
        @Toggle(on = false)
        static void serial(@ForEach String member, Log log) {
            if (!member.equals("fast")) {
                log.add("step " + member);
            }
        }

        @Phase(Physics.class)
        @Toggle(on = false)
        @Parallel
        static void parallel(@ForEach String member, Log log) {
            serial(member, log);
        }

        @Phase(Draw.class)
        void draw(@ForEach String member) {
            if (!member.equals("fast")) {
                log.add("draw " + member);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"serial", "parallel"})
    void aWakeIsNeitherDoubledByAFixedStepNorLostInAPause(String system) {
        var game = new PopulationSystemsTest_SteppingDispatcher(new Stepping(town, workers, log));
        game.setEnabled(Stepping.class, system, true);
        game.clock().pause();
        town.wake("off");
        game.frame(0.5);
        game.clock().resume();
        Frames.play(game, 2, 0.25);
        log.expect("draw slow", "draw off", "step off", "draw slow", "step slow");
    }

    @Schedule(Dormant.class)
    record Dormant(Population<String> town, Log log) {
        @Toggle(on = false)
        void visit(@ForEach String member, double dt) {
            log.add(member + " " + dt);
        }
    }

    @Test
    void timeStandsStillForASystemThatIsOff() {
        var game = new PopulationSystemsTest_DormantDispatcher(new Dormant(town, log));
        Frames.play(game, 9, 0.25);
        game.setEnabled(Dormant.class, true);
        Frames.play(game, 2, 0.25);
        log.expect("fast 0.25", "slow 0.5", "fast 0.25");
    }

    @Schedule(Moving.class)
    static final class Moving {
        final Log log = new Log();
        Population<String> town;

        @Phase(Update.class)
        void visit(@ForEach String member, float dt) {
            log.add(member + " " + dt);
        }
    }

    @Test
    void aPopulationMayBeReplacedAndSharedByDispatchers() {
        var root = new Moving();
        root.town = town;
        var game = new PopulationSystemsTest_MovingDispatcher(root);
        game.frame(0.25);
        root.town = null;
        root.log.addThrownBy(() -> game.frame(0.25));
        root.log.expect(
                "fast 0.25",
                "NullPointerException: The population of " + Moving.class.getCanonicalName()
                        + ".visit is null. Give it an empty one instead.");

        root.town = newTown();
        var other = new PopulationSystemsTest_MovingDispatcher(root);
        game.frame(0.125);
        root.town = town;
        other.frame(0.25);
        game.frame(0.25);
        root.log.expect("fast 0.125", "fast 0.25", "slow 0.5", "fast 0.25");
    }

    @Schedule(Removing.class)
    record Removing(Population<String> town, Log log) {
        @Phase(Update.class)
        void visit(@ForEach String member) {
            log.add(member);
            if (member.equals("slow")) {
                town.remove("fast");
            }
        }
    }

    @Test
    void aMemberThatIsRemovedDuringThePassIsSkipped() {
        Frames.play(new PopulationSystemsTest_RemovingDispatcher(new Removing(town, log)), 2, 0.25);
        log.expect("fast", "slow");
    }

    static final class Thrower {
        @Toggle
        static void visit(@ForEach String member, float dt, Deferred later, Log log) throws Exception {
            if (member.equals("slow")) {
                throw new Exception("bad");
            }
            later.add(log.adds(member + " " + dt));
        }
    }

    static final class ParallelThrower {
        @Toggle
        @Parallel
        static void visit(@ForEach String member, float dt, Deferred later, Log log) throws Exception {
            Thrower.visit(member, dt, later, log);
        }
    }

    @Schedule(Thrower.class)
    record Propagating(Population<String> town, Log log) {}

    @Schedule(
            value = {Thrower.class, ParallelThrower.class},
            onError = CONTINUE)
    record Continuing(Population<String> town, Workers workers, Log log) {}

    @Schedule(value = Thrower.class, onError = DISABLE)
    record Disabling(Population<String> town, Log log) {}

    @Test
    void afterAThrowTheMembersThatWereNotReachedKeepTheirTime() {
        var game = new PopulationSystemsTest_PropagatingDispatcher(new Propagating(town, log));
        game.frame(0.25);
        log.addThrownBy(() -> game.frame(0.25));
        game.frame(0.25);
        log.expect(
                "fast 0.25",
                "SystemException: " + Thrower.class.getCanonicalName() + ".visit threw java.lang.Exception: bad",
                "fast 0.5");
    }

    @ParameterizedTest
    @ValueSource(classes = {Thrower.class, ParallelThrower.class})
    void continueReportsTheMemberAndGoesOn(Class<?> off) {
        var game = new PopulationSystemsTest_ContinuingDispatcher(new Continuing(town, workers, log));
        game.setEnabled(off, false);
        game.setErrorHandler((system, subject, e) -> log.add(subject + " threw"));
        Frames.play(game, 2, 0.25);
        assertThat(log.take()).containsExactly("fast 0.25", "slow threw", "fast 0.25");
    }

    @Test
    void disableStopsThePassAndTheNextMemberKeepsItsTime() {
        var game = new PopulationSystemsTest_DisablingDispatcher(new Disabling(town, log));
        game.setErrorHandler((system, subject, e) -> log.add(subject + " threw"));
        Frames.play(game, 5, 0.25);
        game.setEnabled(Thrower.class, true);
        game.frame(0.25);
        log.expect("fast 0.25", "slow threw", "fast 0.5");
    }

    @Schedule(Aborting.class)
    record Aborting(Population<String> town, Workers workers, Log log) {
        static boolean ask(FrameTime time) {
            if (time.frame() == 2) {
                throw new IllegalStateException("asked");
            }
            return false;
        }

        @Parallel
        static void visit(@ForEach String member, float dt, Deferred later, Log log) {
            later.add(log.adds(member + " " + dt));
        }

        @Parallel
        @RunIf(method = "ask")
        static void neighbour() {}
    }

    @Test
    void aSectionThatAConditionAbortsLosesNoTurn() {
        var game = new PopulationSystemsTest_AbortingDispatcher(new Aborting(town, workers, log));
        game.frame(0.25);
        log.addThrownBy(() -> game.frame(0.25));
        game.frame(0.25);
        log.expect("fast 0.25", "IllegalStateException: asked", "slow 0.75", "fast 0.5");
    }

    @Schedule(Leaving.class)
    record Leaving(Population<String> town, Workers workers, Log log) {
        @Parallel
        static void visit(@ForEach String member, Population<String> all, Deferred later, Log log) {
            log.addThrownBy(() -> all.remove(member));
            later.add(() -> all.remove(member));
        }
    }

    @Test
    void aParallelSystemChangesItsPopulationOnlyThroughDeferred() {
        new PopulationSystemsTest_LeavingDispatcher(new Leaving(town, workers, log)).frame(0.25);
        log.expect("IllegalStateException: Cannot change a population inside a parallel section."
                + " Hand that to Deferred, or move it into a @Synchronize system.");
        assertThat(town.members()).containsExactly("slow", "off").inOrder();
    }

    @Schedule(Crowd.class)
    record Crowd(Population<double[]> crowd, Workers workers) {
        @Parallel
        static void age(@ForEach double[] member, FrameTime time, double dt) {
            for (int i = 0; i < 50; i++) {
                member[0] = Math.sin(member[0]) + time.dt();
            }
            member[1] += dt;
        }
    }

    private static String crowdAfterFifteenSeconds(int threads) {
        Population<double[]> crowd = new Population<>();
        for (int i = 0; i < 2000; i++) {
            crowd.add(new double[2], ProcessingLevel.every(0.25 * (1 + i % 4)));
        }
        try (Workers pool = Workers.of(threads);
                var game = new PopulationSystemsTest_CrowdDispatcher(new Crowd(crowd, pool))) {
            Frames.play(game, 60, 0.25);
        }
        crowd.members().forEach(member -> assertThat(member[1]).isEqualTo(15.0));
        return Arrays.deepToString(crowd.members().toArray());
    }

    @Test
    void workersGiveEachMemberWhatOneThreadWould() {
        assertThat(crowdAfterFifteenSeconds(4)).isEqualTo(crowdAfterFifteenSeconds(1));
    }

    @Schedule(Wrapped.class)
    record Wrapped(Population<String> town, Log log) {
        @Around(Update.class)
        void wrap(Invocation call) {
            log.add("<");
            call.proceed();
            log.add(">");
        }

        @Phase(Update.class)
        void visit(@ForEach String member, float dt) {
            log.add(member + " " + dt);
        }
    }

    @Test
    void anAroundMethodWrapsTheWholePass() {
        Frames.play(new PopulationSystemsTest_WrappedDispatcher(new Wrapped(town, log)), 2, 0.25);
        log.expect("<", "fast 0.25", ">", "<", "slow 0.5", "fast 0.25", ">");
    }

    record Tick() {}

    @Schedule(Ticking.class)
    record Ticking(Population<String> town, Log log) {
        @RunOn(Tick.class)
        void visit(@ForEach String member, float dt) {
            log.add(member + " " + dt);
        }
    }

    @Test
    void eachEventIsAPassOfItsHandler() {
        var game = new PopulationSystemsTest_TickingDispatcher(new Ticking(town, log));
        game.fire(new Tick(), 0.125);
        game.fire(new Tick(), 0.5);
        log.expect("fast 0.125", "slow 0.625", "fast 0.5");
    }
}
