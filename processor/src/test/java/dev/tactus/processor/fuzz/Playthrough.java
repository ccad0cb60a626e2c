package dev.tactus.processor.fuzz;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** What the manual says that a game logs when the {@code Player} of {@code Scenery.java} plays it. */
final class Playthrough {
    private static final double DT = 0.125;

    private final RandomGame game;
    private final List<String> log = new ArrayList<>();
    private final Map<Node, List<Node>> sorted = new HashMap<>();
    private final Map<Node, Integer> passes = new HashMap<>();
    private final Map<Node, Double> builtUp = new HashMap<>();
    private final Map<Node, Double> sinceRun = new HashMap<>();
    private final Map<Node, Integer> queued = new HashMap<>();
    private final Set<String> computed = new HashSet<>();
    private String state = "Menu";

    private Playthrough(RandomGame game) {
        this.game = game;
    }

    static List<String> of(RandomGame game) {
        return new Playthrough(game).play();
    }

    private List<String> play() {
        run("StartupPipeline");
        run("OnEnter(Menu.class)");
        frame();
        fire("Crit");
        frame();
        change("Play");
        frame();
        fire("Hit");
        fire("Note");
        frame();
        change("Menu");
        frame();
        run("Shutdown");
        return log;
    }

    private void frame() {
        computed.clear();
        pass(game.frame, DT);
    }

    private void change(String next) {
        run("OnExit(" + state + ".class)");
        state = next;
        run("OnEnter(" + state + ".class)");
    }

    private void fire(String event) {
        for (String type : event.equals("Crit") ? List.of("Crit", "Hit") : List.of(event)) {
            game.systems.stream()
                    .filter(system -> type.equals(system.queues))
                    .forEach(system -> queued.merge(system, 1, Integer::sum));
            run("RunOn(" + type + ".class)");
        }
    }

    private void run(String group) {
        pass(game.nodes.get(group), DT);
    }

    private void pass(Node node, double dt) {
        if (node.isExcluded || !node.gate.isOpenIn(state)) {
            return;
        }
        if (node.timer == Node.Timer.SIXTEEN_HERTZ) {
            for (double left = dt; left > 0; left -= 1.0 / 16) {
                run(node, 1.0 / 16);
            }
        } else if (node.timer == Node.Timer.NONE) {
            run(node, dt);
        } else {
            double since = sinceRun.merge(node, dt, Double::sum);
            double time = builtUp.merge(node, dt, Double::sum);
            builtUp.put(node, time % 0.25);
            if (node.timer == Node.Timer.SECOND_PASS ? passes.merge(node, 1, Integer::sum) % 2 == 0 : time >= 0.25) {
                sinceRun.remove(node);
                run(node, since);
            }
        }
    }

    private void run(Node node, double dt) {
        if (!node.isSystem()) {
            sorted.computeIfAbsent(node, parent -> Order.ofChildren(parent, game.listed()))
                    .forEach(child -> pass(child, dt));
        } else if (node.queues != null) {
            for (int events = Objects.requireNonNullElse(queued.remove(node), 0); events > 0; events--) {
                call(node);
            }
        } else if (!node.mode.equals("@Synchronize") || computed.contains(node.owner)) {
            call(node);
        }
    }

    private void call(Node system) {
        if (system.mode.equals("@Parallel")) {
            computed.add(system.owner);
        } else if (!system.mode.equals("@Overlapped")
                && game.nodes.get("Heartbeat").holds(system)) {
            log.add("wrap");
        }
        for (int element = system.loops ? 2 : 1; element > 0; element--) {
            log.add(system.id());
            if (system.fires != null) {
                fire(system.fires);
            }
        }
    }
}
