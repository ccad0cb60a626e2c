package dev.tactus.processor.behaviour;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.processor.Program;
import org.junit.jupiter.api.Test;

/** What a listener hears. */
final class InstrumentTest {
    private static final String EAR = """
            public class Ear extends Listener {
              static String name(Node node) { return node.name().substring(node.name().lastIndexOf('.') + 1); }
              @Override public void beforeFrame(long frame) { log("frame " + frame); }
              @Override public void afterFrame(long frame) { log("end " + frame); }
              @Override public void before(Node node) { log("+" + name(node)); }
              @Override public void after(Node node) { log("-" + name(node)); }
              @Override public void skipped(Node node, SkipReason reason) { log(name(node) + " " + reason); }
            }""";

    private static String heard(String members, String statements) {
        return String.join(
                ", ",
                Program.of("""
                @Schedule(instrument = true, frame = Tick.class) class Game { %s }
                interface Tick extends PhaseType {}
                @States({Menu.class, Play.class}) interface Screen {}
                interface Menu extends Screen {}
                interface Play extends Screen {}""".formatted(members))
                        .and("game.Ear", EAR)
                        .runMain("GameDispatcher game = new GameDispatcher(new Game()); game.addListener(new Ear()); "
                                + statements));
    }

    @Test
    void framesPhasesAndSystemsNest() {
        assertThat(heard(
                        "@Phase(Tick.class) void a(Events<String> events) { events.fire(\"\"); } @RunOn(String.class) void b() {}",
                        "game.frame(1);"))
                .isEqualTo("frame 1, +Tick, +a, +b, -b, -a, -Tick, end 1");
    }

    @Test
    void eachSkipHasItsReason() {
        assertThat(heard("""
                @Toggle(on = false) void a() {}
                @InState(Play.class) void b() {}
                @RunIf(method = "no") void c() {}
                @Pausable void d() {}
                @Every(seconds = 5) void e() {}
                @Phase(Tick.class) @RunOn(String.class) void f() {}
                @Parallel @Toggle(on = false) static void g() {}
                @Synchronize void h() {}
                boolean no() { return false; }""", "game.clock().pause(); game.frame(1);"))
                .isEqualTo(
                        "frame 1, +Tick, a TOGGLE, b STATE, c CONDITION, d PAUSED, e NOT_DUE, f NO_EVENT, g TOGGLE, h NOTHING_TO_COMMIT, -Tick, end 1");
    }

    @Test
    void aFixedStepIsHeardOnceForEachStep() {
        assertThat(heard("@FixedStep(hz = 10) void a() {}", "game.frame(0.2);"))
                .isEqualTo("frame 1, +Tick, +a, -a, +a, -a, -Tick, end 1");
    }

    @Test
    void aThrowStillEndsAllThatBegan() {
        assertThat(heard(
                        "@Phase(Tick.class) void a() { throw new IllegalStateException(); }",
                        "try { game.frame(1); } catch (IllegalStateException e) { log(\"thrown\"); }"))
                .isEqualTo("frame 1, +Tick, +a, -a, -Tick, end 1, thrown");
    }

    @Test
    void aFrameRunInPartsEndsWhenTheNextBegins() {
        assertThat(heard(
                        "@Phase(Tick.class) void a() {}",
                        "game.beginFrame(1); game.run(Tick.class); game.beginFrame(1); game.close();"))
                .isEqualTo("frame 1, +Tick, +a, -a, -Tick, end 1, frame 2, end 2");
    }

    @Test
    void withoutInstrumentTheDispatcherHasNoTraceOfIt() {
        String source = "@Schedule(instrument = %s) class Game { @Toggle void a() {} @Parallel static void b() {} }";
        assertThat(Program.of(source.formatted(true)).dispatcher()).containsMatch("hooks");
        assertThat(Program.of(source.formatted(false)).dispatcher())
                .doesNotContainMatch("(?i)hook|listener|instrument");
    }
}
