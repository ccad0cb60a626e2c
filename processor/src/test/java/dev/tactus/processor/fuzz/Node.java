package dev.tactus.processor.fuzz;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A system, a phase or the top of a group, as the generator means it. No class of the processor has a part in it. */
final class Node {
    /** What a gate does, and how it is written. */
    enum Gate {
        TOGGLED_ON("@Toggle", "Menu", "Play"),
        TOGGLED_OFF("@Toggle(on = false)"),
        IN_MENU("@InState(Menu.class)", "Menu"),
        IN_PLAY("@InState(Play.class)", "Play"),
        IN_EITHER("@InState({Menu.class, Play.class})", "Menu", "Play"),
        IF_YES("@RunIf(value = Checks.class, method = \"yes\")", "Menu", "Play"),
        IF_NO("@RunIf(value = Checks.class, method = \"no\")"),
        UNLESS_NO("@SkipIf(value = Checks.class, method = \"no\")", "Menu", "Play"),
        PAUSABLE("@Pausable", "Menu", "Play"),
        NONE("", "Menu", "Play");

        final String annotation;
        private final String openIn;

        Gate(String annotation, String... openIn) {
            this.annotation = annotation;
            this.openIn = String.join(" ", openIn);
        }

        boolean isOpenIn(String state) {
            return openIn.contains(state);
        }

        boolean changes() {
            return isOpenIn("Menu") != isOpenIn("Play");
        }
    }

    enum Timer {
        NONE(""),
        SECOND_PASS("@Every(frames = 2)"),
        QUARTER_SECOND("@Every(seconds = 0.25)"),
        SIXTEEN_HERTZ("@FixedStep(hz = 16, maxSteps = 1000)");

        final String annotation;

        Timer(String annotation) {
            this.annotation = annotation;
        }
    }

    /** The class of a system; null for anything else. */
    final String owner;

    final String name;
    final Node parent;
    final List<Node> children = new ArrayList<>();
    final List<Node> pipeline = new ArrayList<>();
    final Set<Node> follows = new LinkedHashSet<>();
    final List<String> annotations = new ArrayList<>();
    final List<String> parameters = new ArrayList<>();
    String modifiers = "";
    String mode = "";
    int priority;
    Gate gate = Gate.NONE;
    Timer timer = Timer.NONE;
    boolean loops;
    boolean isExcluded;

    /** Whether it has no {@code @Phase}, so that a constraint on a phase would move it. */
    boolean floats;

    String queues;
    String fires;

    Node(String owner, String name, Node parent) {
        this.owner = owner;
        this.name = name;
        this.parent = parent;
        if (parent != null) {
            parent.children.add(this);
        }
    }

    boolean isSystem() {
        return owner != null;
    }

    String id() {
        return isSystem() ? owner + "." + name : name;
    }

    /** From the top of its group down to itself. */
    List<Node> path() {
        List<Node> path = parent == null ? new ArrayList<>() : parent.path();
        path.add(this);
        return path;
    }

    Node group() {
        return path().get(0);
    }

    boolean holds(Node other) {
        return other.path().contains(this);
    }

    /** Itself and all that it holds. */
    Stream<Node> all() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(Node::all));
    }

    /** How an {@code @After} or {@code @Before} names it. */
    String asTarget() {
        return isSystem() ? "value = %s.class, method = \"%s\"".formatted(owner, name) : name + ".class";
    }

    String source() {
        String head = String.join(" ", annotations) + " " + mode + " " + gate.annotation + " " + timer.annotation;
        if (!isSystem()) {
            String children = pipeline.stream().map(Node::asTarget).collect(Collectors.joining(", "));
            return "%s %s interface %s extends PhaseType {}\n"
                    .formatted(head, pipeline.isEmpty() ? "" : "@Pipeline({" + children + "})", name);
        }
        return "  %s %s void %s(%s) throws Exception { log(\"%s\"); %s }\n"
                .formatted(
                        head,
                        modifiers,
                        name,
                        String.join(", ", parameters),
                        id(),
                        fires == null ? "" : "sender.fire(new " + fires + "());");
    }
}
