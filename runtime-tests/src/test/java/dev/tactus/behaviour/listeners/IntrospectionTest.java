package dev.tactus.behaviour.listeners;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.ErrorPolicy;
import dev.tactus.FixedStep;
import dev.tactus.Pausable;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.States;
import dev.tactus.Toggle;
import dev.tactus.phases.Draw;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Introspection;
import dev.tactus.runtime.Listener;
import dev.tactus.runtime.Node;
import dev.tactus.runtime.Tasks;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

final class IntrospectionTest {
    @States({Menu.class, Play.class})
    interface Screen {}

    interface Menu extends Screen {}

    interface Play extends Screen {}

    @Schedule(value = Screen.class, instrument = true)
    record Game() {
        /** Glänzt, with a "quote", a \\ and $L. */
        @Phase(Update.class)
        @Toggle
        void shine(Tasks tasks) {}

        @Phase(Update.class)
        @FixedStep(hz = 20, maxSteps = 2)
        void step() {}

        @Phase(Update.class)
        @Pausable
        @RunOn(String.class)
        void read(String line) {}
    }

    private final IntrospectionTest_GameDispatcher game = new IntrospectionTest_GameDispatcher(new Game());
    private final Introspection inside = game.introspect();

    private Node node(String name) {
        return game.nodes().stream()
                .filter(node -> node.name().endsWith("." + name))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void theScheduleIsItsReport() {
        assertThat(inside.scheduleJson())
                .contains("\"fingerprint\": \"" + game.plan().fingerprint());
        assertThat(inside.scheduleJson()).contains("Gl\\u00e4nzt, with a \\\"quote\\\", a \\\\\\\\ and $L.");
        assertThat(inside.states()).containsExactly(Menu.class, Play.class).inOrder();
    }

    @Test
    void aToggleIsReachedByItsNode() {
        inside.setEnabled(node("shine"), false);

        assertThat(game.isEnabled(Game.class, "shine")).isFalse();
        assertThat(inside.isEnabled(node("shine"))).isFalse();
        assertThat(inside.hasToggle(node("step"))).isFalse();
        assertThrows(IllegalArgumentException.class, () -> inside.setEnabled(node("step"), false));
    }

    @Schedule(instrument = true, onError = ErrorPolicy.DISABLE)
    record Fragile() {
        @Phase(Update.class)
        @SuppressWarnings("DoNotCallSuggester") // The dispatcher calls it.
        void crack() {
            throw new ArithmeticException();
        }
    }

    @Test
    void aSystemThatThrewIsToldFromOneThatWasSwitchedOff() {
        var fragile = new IntrospectionTest_FragileDispatcher(new Fragile());
        Node crack = fragile.nodes().get(fragile.nodes().size() - 1);
        fragile.setErrorHandler((system, subject, thrown) -> {});
        fragile.frame(0);
        assertThat(fragile.introspect().hasFailed(crack)).isTrue();

        fragile.setEnabled(Fragile.class, "crack", false);
        assertThat(fragile.introspect().hasFailed(crack)).isFalse();
    }

    @Test
    void whatWaitsIsCounted() {
        game.frame(0.25);
        game.fire("one");
        game.post("two");
        game.postAfter(9, "three");
        game.tasks().spawn(() -> {});

        assertThat(inside.droppedSteps(node("step"))).isEqualTo(3);
        assertThat(inside.queuedEvents(node("read"))).isEqualTo(1);
        assertThat(inside.postedEvents()).isEqualTo(2);
        assertThat(inside.activeTasks()).isEqualTo(1);
    }

    @Test
    void aListenerHearsEachPartOfAFrameAndTheClosing() {
        List<String> heard = new ArrayList<>();
        game.addListener(new Listener() {
            @Override
            public void afterPart() {
                heard.add("part");
            }

            @Override
            public void afterFrame(long frame) {
                heard.add("frame " + frame);
            }

            @Override
            public void afterClose() {
                heard.add("closed");
            }
        });
        game.frame(0);
        game.beginFrame(0);
        game.run(Draw.class);
        game.fire("no part");
        game.close();

        assertThat(heard)
                .containsExactly("part", "frame 1", "part", "part", "frame 2", "closed")
                .inOrder();
    }
}
