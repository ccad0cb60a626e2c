package dev.tactus.behaviour.listeners;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.Phase;
import dev.tactus.Schedule;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Listener;
import dev.tactus.runtime.Node;
import dev.tactus.runtime.Tasks;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

final class DynamicNodesTest {
    @Schedule(instrument = true, open = Update.class)
    record Game() {
        @Phase(Update.class)
        void move(Tasks tasks) {}
    }

    private final DynamicNodesTest_GameDispatcher game = new DynamicNodesTest_GameDispatcher(new Game());
    private final List<String> heard = new ArrayList<>();
    private final Set<Node> dynamic = new HashSet<>();
    private boolean holding;

    private class Ear extends Listener {
        private static String name(Node node) {
            return node.name().substring(node.name().lastIndexOf('.') + 1);
        }

        @Override
        public boolean hearsDynamicNodes() {
            return true;
        }

        @Override
        public void before(Node node) {
            if (node.kind().isDynamic()) {
                dynamic.add(node);
                heard.add("+" + name(node) + " in " + name(node.parent()));
            }
        }

        @Override
        public void after(Node node) {
            if (node.kind().isDynamic()) {
                heard.add("-" + name(node));
            }
        }

        @Override
        public boolean holds(Node node) {
            return holding && node.kind().isDynamic();
        }
    }

    @Test
    void callbacksAndTasksAreNamedAfterTheirNameOrClass() {
        game.addListener(new Ear());
        game.bind(Update.class, "camera", 0, dt -> {});
        game.connect(Update.class, dt -> {});
        game.tasks().spawn(() -> {});
        game.frame(1);

        assertThat(heard)
                .containsExactly(
                        "+camera (callback) in Update",
                        "-camera (callback)",
                        "+DynamicNodesTest (callback) in Update",
                        "-DynamicNodesTest (callback)",
                        "+DynamicNodesTest (task) in ResumeTasks",
                        "-DynamicNodesTest (task)");
        int compiled = game.nodes().size();
        assertThat(dynamic.stream().map(Node::index).toList()).containsExactly(compiled, compiled + 1, compiled + 2);
    }

    @Test
    void aListenerThatDoesNotAskHearsOnlyTheSchedule() {
        game.addListener(new Ear() {
            @Override
            public boolean hearsDynamicNodes() {
                return false;
            }
        });
        game.addListener(new Listener() {
            @Override
            public boolean hearsDynamicNodes() {
                return true;
            }
        });
        game.connect(Update.class, dt -> {});
        game.frame(1);

        assertThat(heard).isEmpty();
    }

    @Test
    void aCallbackCanBeHeldAndATaskCannot() {
        List<String> ran = new ArrayList<>();
        game.addListener(new Ear());
        game.connect(Update.class, dt -> ran.add("callback"));
        game.tasks().spawn(() -> ran.add("task"));
        holding = true;
        game.frame(1);

        assertThat(ran).containsExactly("task");
    }

    @Test
    void aCallbackThatThrowsStillEnds() {
        game.addListener(new Ear());
        game.bind(Update.class, "broken", 0, dt -> {
            throw new ArithmeticException();
        });

        assertThrows(ArithmeticException.class, () -> game.frame(1));
        assertThat(heard).contains("-broken (callback)");
    }

    @Test
    void everNewNamesEndInOneNode() {
        game.addListener(new Ear());
        for (int i = 0; i < 3_000; i++) {
            game.bind(Update.class, "enemy " + i, 0, dt -> {});
            game.frame(1);
            game.unbind("enemy " + i);
        }

        assertThat(dynamic).hasSize(1_001);
        assertThat(heard.get(heard.size() - 1)).isEqualTo("-others (callback)");
    }
}
