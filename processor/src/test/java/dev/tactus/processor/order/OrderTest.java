package dev.tactus.processor.behaviour;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import dev.tactus.processor.Program;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class OrderTest {
    @Test
    void systemsRunAsListedAndThenAsDeclaredSuperclassFirst() {
        assertThat(Program.of("""
                @Schedule({B.class, A.class}) class Game { @Phase(Update.class) void own() { log("root"); } }
                class Base { @Phase(Update.class) void inherited() { log("inherited"); } }
                class A extends Base {
                    @Phase(Update.class) void z() { log("z"); }
                    @Phase(Update.class) static void a() { log("a"); }
                }
                class B { void update() { log("b"); } }
                """).frame())
                .containsExactly("b", "inherited", "z", "a", "root")
                .inOrder();
    }

    @Test
    void packagesFollowTheListByClassName() {
        assertThat(Program.of("""
                @Schedule(value = mods.Zebra.class, packages = "mods") class Game {}
                """)
                        .and(
                                "mods.Zebra",
                                "public class Zebra { @Phase(Update.class) public static void go() { log(\"z\"); } }")
                        .and(
                                "mods.Bee",
                                "public class Bee { @Phase(Update.class) public static void go() { log(\"b\"); } }")
                        .and(
                                "mods.Ant",
                                "public class Ant { @Phase(Update.class) public static void go() { log(\"a\"); } }")
                        .frame())
                .containsExactly("z", "a", "b")
                .inOrder();
    }

    @Test
    void aBundleIsSplicedInAndWhatIsReachedTwiceKeepsItsFirstPlace() {
        assertThat(Program.of("""
                @Schedule({B.class, Kit.class, A.class}) class Game {}
                @SystemBundle({A.class, B.class, C.class}) interface Kit {}
                class A { void run() { log("a"); } }
                class B { void run() { log("b"); } }
                class C { void run() { log("c"); } }
                """).frame()).containsExactly("b", "a", "c").inOrder();
    }

    @ParameterizedTest
    @CsvSource({
        "StandardFrame, UserInput RenderStep PreRender Draw Receive ResumeTasks Cleanup PreAnimation Animate"
                + " PreSimulation Physics PostPhysics Interpolate PostSimulation First PreUpdate Update PostUpdate Last Send",
        "DrawLastFrame, UserInput Receive ResumeTasks Cleanup PreAnimation Animate PreSimulation Physics PostPhysics"
                + " Interpolate PostSimulation First PreUpdate Update PostUpdate Last RenderStep PreRender Draw Send"
    })
    void theStandardPhasesRunInTheirOrder(String frame, String order) {
        List<String> phases = new ArrayList<>(List.of("PreStartup", "Startup", "PostStartup"));
        phases.addAll(List.of(order.split(" ")));
        phases.add("Shutdown");
        String systems = phases.stream()
                .sorted()
                .map(phase -> "@Phase(%1$s.class) void in%1$s() { log(\"%1$s\"); }".formatted(phase))
                .collect(joining("\n"));
        assertThat(Program.of("@Schedule(frame = %s.class) class Game { %s }".formatted(frame, systems))
                        .run("game.setInterval(Physics.class, 0.05); game.frame(0.05); game.close();"))
                .isEqualTo(phases);
    }

    @Test
    void afterAPhaseMeansRightAfterAndBeforeRightBefore() {
        assertThat(Program.of("""
                @Schedule class Game {
                    @Before(Draw.class) void cull() { log("cull"); }
                    @After(UserInput.class) void map() { log("map"); }
                    @Phase(RenderStep.class) void camera() { log("camera"); }
                    @Phase(Draw.class) void draw() { log("draw"); }
                    @Phase(UserInput.class) void input() { log("input"); }
                }
                """).frame())
                .containsExactly("input", "map", "camera", "cull", "draw")
                .inOrder();
    }

    @Test
    void priorityOrdersWhatConstraintsLeaveOpen() {
        assertThat(Program.of("""
                @Schedule class Game {
                    @Priority(5) void late() { log("late"); }
                    @Priority(-9) @After(method = "plain") void eager() { log("eager"); }
                    @Phase(Update.class) void plain() { log("plain"); }
                    @Priority(-1) void early() { log("early"); }
                }
                """).frame())
                .containsExactly("early", "plain", "eager", "late")
                .inOrder();
    }

    @Test
    void aMarkerInterfaceIsALabelAndAnOptionalTargetMayBeAbsent() {
        assertThat(Program.of("""
                @Schedule({Sum.class, A.class, B.class}) class Game {}
                interface Source {}
                class Absent {}
                @After(Source.class) @Before(value = Absent.class, optional = true) class Sum { void run() { log("sum"); } }
                class A implements Source { void run() { log("a"); } }
                class B implements Source { void run() { log("b"); } }
                """).frame()).containsExactly("a", "b", "sum").inOrder();
    }

    @Test
    void aConstraintBetweenPhasesMovesThemAsBlocks() {
        assertThat(Program.of("""
                @Schedule class Game {
                    @Phase(Act.class) void prepare() { log("prepare"); }
                    @Phase(Act.class) @After(method = "look") void move() { log("move"); }
                    @Phase(Sense.class) void look() { log("look"); }
                    @Phase(Sense.class) void listen() { log("listen"); }
                }
                @Phase(Update.class) interface Act extends PhaseType {}
                @Phase(Update.class) interface Sense extends PhaseType {}
                """).frame())
                .containsExactly("look", "listen", "prepare", "move")
                .inOrder();
    }

    @Test
    void excludingASystemLeavesTheOthersInTheOrderThatItGaveThem() {
        assertThat(Program.of("""
                @Schedule(value = {A.class, B.class, C.class, D.class}, exclude = {B.class, Draw.class}) class Game {}
                @After(B.class) class A { void run() { log("a"); } }
                @After(C.class) class B { void run() { log("b"); } }
                class C { void run() { log("c"); } }
                @Phase(Draw.class) class D { void run(StringBuilder missing) { log("d"); } }
                """).run("game.frame(1); game.run(Draw.class); log(game.plan().systems());"))
                .containsExactly("c", "a", "[game.C.run, game.A.run]")
                .inOrder();
    }

    @Test
    void aFrameOfOnesOwnTakesPlainSystemsAndListedPhases() {
        assertThat(Program.of("""
                @Schedule(value = {Think.class, Act.class, Legacy.class}, frame = Tick.class) class Game {
                    @Phase(Act.class) void act() { log("act"); }
                    @RunOn(Think.class) void think() { log("think"); }
                }
                interface Tick extends PhaseType {}
                interface Think extends PhaseType {}
                interface Act extends PhaseType {}
                @EntryMethod("process") class Legacy { void process() { log("legacy"); } }
                """).frame())
                .containsExactly("think", "act", "legacy")
                .inOrder();
    }

    @Test
    void aFingerprintChangesJustWhenOrderOrTimingDoes() {
        assertThat(Program.of("""
                @Schedule({A.class, B.class, Paint.class}) class Game {}
                @Schedule({Paint.class, A.class, B.class}) class Same {}
                @Schedule({B.class, A.class, Paint.class}) class Swapped {}
                @Schedule(value = {A.class, B.class, Paint.class}, rates = @Rate(of = Physics.class, hz = 60)) class Slower {}
                @Schedule(value = {A.class, B.class, Paint.class}, exclude = Draw.class) class Server {}
                @Phase(Physics.class) class A { void run() {} }
                @Phase(Physics.class) class B { void run() {} }
                @Phase(Draw.class) class Paint { void run() {} }
                """).run("""
                for (Dispatcher other : List.of(new SameDispatcher(new Same()), new SwappedDispatcher(new Swapped()),
                        new SlowerDispatcher(new Slower()), new ServerDispatcher(new Server()))) {
                    log(other.plan().fingerprint().equals(game.plan().fingerprint()) + " "
                            + other.plan().fingerprint(Simulation.class).equals(game.plan().fingerprint(Simulation.class)));
                }
                """))
                .containsExactly("true true", "false false", "false false", "false true")
                .inOrder();
    }
}
