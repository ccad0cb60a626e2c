package dev.tactus.processor.behaviour;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.processor.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class PopulationSystemsTest {
    /** A game with one member at each of three levels, and these members of its own. */
    private static Program town(String attributes, String members) {
        return Program.of("""
                @Schedule(%s)
                class Game {
                    static Population<String> town = new Population<>();
                    final Workers workers = Workers.of(2);
                    Game() {
                        town.add("slow", ProcessingLevel.every(0.5));
                        town.add("fast", ProcessingLevel.HIGH);
                        town.add("off", ProcessingLevel.OFF);
                    }
                    %s
                }
                """.formatted("value = Game.class" + attributes, members));
    }

    private static String frames(int count) {
        return "for (int i = 0; i < %d; i++) game.frame(0.25);".formatted(count);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "@Parallel", "@Overlapped"})
    void aSystemSeesTheDueMembersEachWithItsOwnDtAndFrameTime(String mode) {
        assertThat(town("", """
                        @Phase(Update.class) %s
                        static void visit(@ForEach String member, float dt, FrameTime time, Deferred later) {
                            String line = member + " " + dt + " " + time.dt() + " " + time.elapsed();
                            later.add(() -> log(line));
                        }
                        """.formatted(mode))
                        .run(frames(2) + "Game.town.wake(\"off\");" + frames(1) + "game.close();"))
                .containsExactly(
                        "fast 0.25 0.25 0.25",
                        "slow 0.5 0.5 0.5",
                        "fast 0.25 0.25 0.5",
                        "fast 0.25 0.25 0.75",
                        "off 0.0 0.0 0.75")
                .inOrder();
    }

    @Test
    void aFrameTimeThatAConstructorTookIsTheMembersToo() {
        assertThat(Program.of("""
                        @Schedule(Ai.class)
                        class Game { static final Population<String> town = new Population<>(); }
                        record Ai(FrameTime time) {
                            void update(@ForEach String member) { log(member + " " + time.dt()); }
                        }
                        """).run("Game.town.add(\"a\", ProcessingLevel.every(0.75));" + frames(3)))
                .containsExactly("a 0.75");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "@Parallel"})
    void aWakeIsNeitherDoubledByAFixedStepNorLostInAPause(String mode) {
        assertThat(town("", """
                        @Phase(Physics.class) %s
                        static void step(@ForEach String member) { if (!member.equals("fast")) log("step " + member); }
                        @Phase(Draw.class)
                        static void draw(@ForEach String member) { if (!member.equals("fast")) log("draw " + member); }
                        """.formatted(mode)).run("""
                        game.clock().pause();
                        Game.town.wake("off");
                        game.frame(0.5);
                        game.clock().resume();
                        game.frame(0.25);
                        game.frame(0.25);
                        """))
                .containsExactly("draw slow", "draw off", "step off", "draw slow", "step slow")
                .inOrder();
    }

    @Test
    void timeStandsStillForASystemThatIsOff() {
        assertThat(town("", """
                        @Toggle(on = false)
                        static void visit(@ForEach String member, double dt) { log(member + " " + dt); }
                        """).run(frames(9) + "game.setEnabled(Game.class, true);" + frames(2)))
                .containsExactly("fast 0.25", "slow 0.5", "fast 0.25")
                .inOrder();
    }

    @Test
    void aPopulationMayBeReplacedAndSharedByDispatchers() {
        assertThat(town("", """
                        @Phase(Update.class)
                        static void visit(@ForEach String member, float dt) { log(member + " " + dt); }
                        """).run("""
                        game.frame(0.25);
                        Population<String> first = Game.town;
                        Game.town = null;
                        fails(() -> game.frame(0.25));
                        Game.town = new Population<>();
                        GameDispatcher other = new GameDispatcher(new Game());
                        game.frame(0.125);
                        Game.town = first;
                        other.frame(0.25);
                        game.frame(0.25);
                        """))
                .containsExactly(
                        "fast 0.25",
                        "NullPointerException: The population of game.Game.visit is null. Give it an empty one instead.",
                        "fast 0.125",
                        "fast 0.25",
                        "slow 0.5",
                        "fast 0.25")
                .inOrder();
    }

    @Test
    void aMemberThatIsRemovedDuringThePassIsSkipped() {
        assertThat(town("", """
                        @Phase(Update.class)
                        static void visit(@ForEach String member, Population<String> all) {
                            log(member);
                            if (member.equals("slow")) all.remove("fast");
                        }
                        """).run(frames(2))).containsExactly("fast", "slow").inOrder();
    }

    private static final String THROWER = """
            @Phase(Update.class) @Toggle %s
            static void visit(@ForEach String member, float dt, Deferred later) throws Exception {
                if (member.equals("slow")) throw new Exception("bad");
                later.add(() -> log(member + " " + dt));
            }
            """;
    private static final String HANDLER = "game.setErrorHandler((system, subject, e) -> log(subject + \" threw\"));";

    @Test
    void afterAThrowTheMembersThatWereNotReachedKeepTheirTime() {
        assertThat(town("", THROWER.formatted("")).run(frames(1) + "fails(() -> game.frame(0.25));" + frames(1)))
                .containsExactly(
                        "fast 0.25", "SystemException: game.Game.visit threw java.lang.Exception: bad", "fast 0.5")
                .inOrder();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "@Parallel"})
    void continueReportsTheMemberAndGoesOn(String mode) {
        assertThat(town(", onError = ErrorPolicy.CONTINUE", THROWER.formatted(mode))
                        .run(HANDLER + frames(2)))
                .containsExactly("fast 0.25", "slow threw", "fast 0.25");
    }

    @Test
    void disableStopsThePassAndTheNextMemberKeepsItsTime() {
        assertThat(town(", onError = ErrorPolicy.DISABLE", THROWER.formatted(""))
                        .run(HANDLER + frames(5) + "game.setEnabled(Game.class, true);" + frames(1)))
                .containsExactly("fast 0.25", "slow threw", "fast 0.5")
                .inOrder();
    }

    @Test
    void aSectionThatAConditionAbortsLosesNoTurn() {
        assertThat(town("", """
                        static boolean ask(FrameTime time) { return 1 / (time.frame() - 2) > 9; }
                        @Parallel
                        static void visit(@ForEach String member, float dt, Deferred later) {
                            later.add(() -> log(member + " " + dt));
                        }
                        @Parallel @RunIf(method = "ask")
                        static void neighbour() {}
                        """).run(frames(1) + "fails(() -> game.frame(0.25));" + frames(1)))
                .containsExactly("fast 0.25", "ArithmeticException: / by zero", "slow 0.75", "fast 0.5")
                .inOrder();
    }

    @Test
    void aParallelSystemChangesItsPopulationOnlyThroughDeferred() {
        assertThat(town("", """
                        @Parallel
                        static void visit(@ForEach String member, Population<String> all, Deferred later) {
                            fails(() -> all.remove(member));
                            later.add(() -> all.remove(member));
                        }
                        """).run(frames(1) + "log(Game.town.members());"))
                .containsExactly(
                        "IllegalStateException: Cannot change a population inside a parallel section. Hand that to Deferred, or move it into a @Synchronize system.",
                        "[slow, off]")
                .inOrder();
    }

    @Test
    void workersGiveEachMemberWhatOneThreadWould() {
        assertThat(Program.of("""
                        @Schedule(Game.class)
                        record Game(Population<double[]> crowd, Workers workers) {
                            @Parallel
                            static void age(@ForEach double[] member, FrameTime time, double dt) {
                                for (int i = 0; i < 50; i++) member[0] = Math.sin(member[0]) + time.dt();
                                member[1] += dt;
                            }
                        }
                        """).runMain("""
                        Set<String> results = new HashSet<>();
                        for (int threads : new int[] {1, 4}) {
                            Population<double[]> crowd = new Population<>();
                            for (int i = 0; i < 2000; i++) crowd.add(new double[2], ProcessingLevel.every(0.25 * (1 + i % 4)));
                            try (Workers workers = Workers.of(threads);
                                    GameDispatcher game = new GameDispatcher(new Game(crowd, workers))) {
                                for (int i = 0; i < 60; i++) game.frame(0.25);
                            }
                            results.add(Arrays.deepToString(crowd.members().toArray()));
                            log(crowd.members().stream().allMatch(member -> member[1] == 15));
                        }
                        log(results.size());
                        """))
                .containsExactly("true", "true", "1")
                .inOrder();
    }

    @Test
    void anAroundMethodWrapsTheWholePass() {
        assertThat(town("", """
                        @Around(Update.class)
                        static void wrap(Invocation call) { log("<"); call.proceed(); log(">"); }
                        @Phase(Update.class)
                        static void visit(@ForEach String member, float dt) { log(member + " " + dt); }
                        """).run(frames(2)))
                .containsExactly("<", "fast 0.25", ">", "<", "slow 0.5", "fast 0.25", ">")
                .inOrder();
    }

    @Test
    void eachEventIsAPassOfItsHandler() {
        assertThat(town("", """
                        record Tick() {}
                        @RunOn(Tick.class)
                        static void visit(@ForEach String member, float dt) { log(member + " " + dt); }
                        """).run("game.fire(new Game.Tick(), 0.125); game.fire(new Game.Tick(), 0.5);"))
                .containsExactly("fast 0.125", "slow 0.625", "fast 0.5")
                .inOrder();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Population<Integer>           | void visit(@ForEach Number member)
            Population<Integer>           | void visit(@ForEach int member)
            Population<Integer>           | void visit(@ForEach long member)
            Population<Integer>           | void visit(@ForEach Comparable<Integer> member)
            Population<Integer>           | <T extends Number> void visit(@ForEach T member)
            Population<? extends Number>  | void visit(@ForEach Number member)
            Population<? extends Integer> | void visit(@ForEach int member)
            Population<? super Integer>   | void visit(@ForEach Object member)
            Population<?>                 | void visit(@ForEach Object member)
            """)
    void theParameterMayBeAnyTypeThatTheMembersFit(String resource, String signature) {
        assertThat(Program.of("""
                        @Schedule(Game.class)
                        record Game(%s numbers, List<String> others) {
                            @Phase(Update.class) static %s { log(member); }
                        }
                        """.formatted(resource, signature.replace("@ForEach", "@ForEach @From(\"numbers\")")))
                        .runMain("""
                        Population<Integer> numbers = new Population<>();
                        numbers.add(7, ProcessingLevel.HIGH);
                        new GameDispatcher(new Game(numbers, List.of())).frame(1);
                        """))
                .containsExactly("7");
    }

    @Test
    void aGenericRootOnJava8MayHoldARawPopulation() {
        assertThat(Program.of("""
                        @Schedule(Game.class)
                        @SuppressWarnings("rawtypes")
                        class Game<T extends Number> {
                            final Population<T> typed = new Population<>();
                            final Population raw = typed;
                            @Phase(Update.class) static void a(@ForEach Number member) { log("typed " + member); }
                            @Phase(Update.class) static void b(@ForEach @From("raw") Object member) { log("raw " + member); }
                        }
                        """).withOptions("--release", "8").runMain("""
                        Game<Integer> root = new Game<>();
                        root.typed.add(7, ProcessingLevel.HIGH);
                        new GameDispatcher<>(root).frame(1);
                        """))
                .containsExactly("typed 7", "raw 7")
                .inOrder();
    }

    @Test
    void aPopulationOfSomethingElseDoesNotFit() {
        assertThat(town("", "@Phase(Update.class) static void visit(@ForEach Thread member) {}")
                        .error())
                .contains("[tactus:missing-resource]");
    }

    @Test
    void writingThePopulationThatANeighbourVisitsIsARace() {
        assertThat(town("", """
                        @Parallel static void visit(@ForEach String member) {}
                        @Parallel static void change(@Writes Population<String> all) {}
                        """).error()).contains("[tactus:race]");
    }
}
