package dev.tactus.behaviour.hosts;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactus.After;
import dev.tactus.Phase;
import dev.tactus.Priority;
import dev.tactus.Schedule;
import dev.tactus.behaviour.hosts.Stage.Actor;
import dev.tactus.phases.Draw;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Dispatcher;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

/** What a dispatcher says when its list and the engine disagree. */
final class ListOrderTest {
    static final class Aim extends Actor {}

    static final class Move extends Actor {}

    static final class Hit extends Actor {}

    @After(Aim.class)
    static final class Shoot extends Actor {}

    @After(Reload.class)
    static final class Eject extends Actor {}

    @Priority(1)
    static final class Late extends Actor {}

    @Phase(Draw.class)
    static final class Paint extends Actor {}

    static final class Reload {
        @Phase(Update.class)
        @After(Aim.class)
        void reload() {}
    }

    @Schedule({Aim.class, Move.class, Hit.class, Late.class, Paint.class})
    record Listed(Stage stage) {}

    @Schedule({Aim.class, Shoot.class, Move.class})
    record Ordered(Stage stage) {}

    @Schedule({Aim.class, Reload.class, Eject.class})
    record Indirect(Stage stage) {}

    @Schedule({Shoot.class, Move.class, Aim.class})
    record Waiting(Stage stage) {}

    private final Stage stage = new Stage();

    private String saidBy(Dispatcher game, Actor... actors) {
        stage.actors.clear();
        stage.add(actors);
        PrintStream err = System.err;
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        System.setErr(new PrintStream(said, true, UTF_8));
        try {
            game.frame(1);
            stage.add(new Actor());
            game.frame(1);
        } finally {
            System.setErr(err);
        }
        return said.toString(UTF_8).replace(getClass().getName() + ".", "").strip();
    }

    @Test
    void twoThatOnlyTheListOrdersAreNamedOnce() {
        assertThat(saidBy(new ListOrderTest_ListedDispatcher(new Listed(stage)), new Hit(), new Aim()))
                .isEqualTo("Tactus: the schedule's list runs Aim before Hit, but the engine has them the other way"
                        + " round. List them in the engine's order, or add @After if you mean it.");
    }

    @Test
    void aPhaseOrAPriorityIsMeant() {
        var game = new ListOrderTest_ListedDispatcher(new Listed(stage));
        assertThat(saidBy(game, new Paint(), new Late(), new Aim(), new Move(), new Hit()))
                .isEmpty();
    }

    @Test
    void aConstraintIsMeantEvenThroughAnotherSystem() {
        assertThat(saidBy(new ListOrderTest_OrderedDispatcher(new Ordered(stage)), new Shoot(), new Aim(), new Move()))
                .isEmpty();
        assertThat(saidBy(new ListOrderTest_IndirectDispatcher(new Indirect(stage)), new Eject(), new Aim()))
                .isEmpty();
    }

    @Test
    void theListIsNotBlamedForASystemThatAConstraintHoldsBack() {
        assertThat(saidBy(new ListOrderTest_WaitingDispatcher(new Waiting(stage)), new Shoot(), new Move()))
                .isEmpty();
    }

    @Test
    void aConstraintExcusesNoOtherPair() {
        assertThat(saidBy(new ListOrderTest_OrderedDispatcher(new Ordered(stage)), new Aim(), new Move(), new Shoot()))
                .contains("Shoot before Move");
    }
}
