package dev.tactus.processor.behaviour;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.processor.Program;
import org.junit.jupiter.api.Test;

final class GatesTest {
    private static final String MODES = """
            @States({Menu.class, Playing.class, Over.class}) interface Mode {}
            interface Menu extends Mode {}
            interface Playing extends Mode {}
            interface Over extends Mode {}
            """;

    @Test
    void aSystemSwitchedOnRunsInThisFrameIfItIsLaterAndInTheNextIfEarlier() {
        assertThat(Program.of("""
                @Schedule class Game {
                    @Toggle(on = false) void earlier() { log("earlier"); }
                    @Phase(Update.class) void flip(Dispatcher game) { log("flip"); game.setEnabled(Game.class, true); }
                    @Toggle(on = false) void later() { log("later"); }
                }
                """).run("game.frame(1); game.frame(1);"))
                .containsExactly("flip", "later", "earlier", "flip", "later")
                .inOrder();
    }

    @Test
    void theToggleIsAskedFirstThenTheStateThenEachCondition() {
        assertThat(Program.of(MODES + """
                @Schedule class Game {
                    final String name = "given";
                    static boolean yes(String name, float dt) { log(name + dt); return true; }
                    boolean no() { log("no"); return false; }
                    @Toggle(on = false) @InState(Playing.class) @RunIf(method = "yes") @SkipIf(method = "no")
                    void go() { log("go"); }
                }
                """).run("""
                game.frame(0.125);
                game.setEnabled(Game.class, "go", true);
                game.frame(0.125);
                game.setState(Playing.class);
                game.frame(0.125);
                """))
                .containsExactly("given0.125", "no", "go")
                .inOrder();
    }

    @Test
    void theConditionsOfAClassAndOfItsMethodAddUp() {
        assertThat(Program.of("""
                @Schedule(Systems.class) class Game {}
                @RunIf(method = "even") class Systems {
                    static boolean even(FrameTime time) { return time.frame() % 2 == 0; }
                    static boolean third(FrameTime time) { return time.frame() % 3 == 0; }
                    @SkipIf(method = "third") void go(FrameTime time) { log(time.frame()); }
                }
                """).run("for (int i = 0; i < 8; i++) game.frame(1);"))
                .containsExactly("2", "4", "8")
                .inOrder();
    }

    @Test
    void aConditionIsAskedOnceAPassOutsideTheTimerWhoseTimeStandsStillWhileItSaysNo() {
        assertThat(Program.of("""
                @Schedule class Game {
                    static boolean odd(FrameTime time) { log("asked"); return time.frame() % 2 == 1; }
                    @RunIf(method = "odd") @FixedStep(hz = 16) void step() { log("step"); }
                }
                """).run("game.frame(0.15625); game.frame(0.25); game.frame(0.03125);"))
                .containsExactly("asked", "step", "step", "asked", "asked", "step")
                .inOrder();
    }

    @Test
    void startUpComesFirstThenTheInitialStatesEntryThenTheFrame() {
        assertThat(Program.of(MODES + """
                @Schedule class Game {
                    @Phase(Update.class) void think() { log("update"); }
                    @OnEnter(Menu.class) void enter() { log("enter"); }
                    @Phase(PostStartup.class) void start() { log("start"); }
                }
                """).frame())
                .containsExactly("start", "enter", "update")
                .inOrder();
    }

    @Test
    void aStateChangesAtTheNextFrameAfterPostedEventsExitFirst() {
        assertThat(Program.of(MODES + """
                @Schedule class Game {
                    @InState(Menu.class) void start(Dispatcher game) { game.setState(Playing.class); log(game.inState(Menu.class)); }
                    @InState({Playing.class, Over.class}) void world() { log("world"); }
                    @OnEnter(Playing.class) void enter() { log("enter"); }
                    @OnExit(Menu.class) void exit() { log("exit"); }
                    @RunOn(String.class) void lose(Dispatcher game) { game.setState(Over.class); }
                    @OnEnter(Over.class) void over() { log("over"); }
                }
                """).run("game.frame(1); game.frame(1); game.post(\"\"); game.frame(1);"))
                .containsExactly("true", "exit", "enter", "world", "over", "world")
                .inOrder();
    }

    @Test
    void twoMachinesAreIndependent() {
        assertThat(Program.of(MODES + """
                @States({Day.class, Night.class}) interface Light {}
                interface Day extends Light {}
                interface Night extends Light {}
                @Schedule class Game {
                    @InState(Menu.class) void menu() { log("menu"); }
                    @InState(Night.class) void night() { log("night"); }
                }
                """).run("game.frame(1); game.setState(Night.class); game.frame(1);"))
                .containsExactly("menu", "menu", "night")
                .inOrder();
    }
}
