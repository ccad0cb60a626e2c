package dev.tactus.processor.fuzz;

import dev.tactus.processor.Fixtures;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** A random game that keeps every rule, as a tree for the model and as source for the processor. */
final class RandomGame {
    private static final String SCENERY = Fixtures.read("fuzz/Scenery.java");
    private static final List<String> TRIGGERS = List.of(
            "RunOn(Hit.class)",
            "RunOn(Crit.class)",
            "RunOn(Note.class)",
            "OnEnter(Menu.class)",
            "OnEnter(Play.class)",
            "OnExit(Menu.class)",
            "OnExit(Play.class)");

    final Map<String, Node> nodes = new LinkedHashMap<>();
    final Node frame;
    final List<Node> systems = new ArrayList<>();

    /** The classes and phases of the schedule's list. */
    final List<String> list = new ArrayList<>();

    /** Further declarations of the file. */
    final StringBuilder more = new StringBuilder();

    private final Random random;
    private final List<Node> ownPhases = new ArrayList<>();
    private final List<Node> homes = new ArrayList<>();
    private final List<String> attributes = new ArrayList<>();

    RandomGame(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
        frame = addStandardPhases(random.nextBoolean());
        Stream.of("Update", "Update", "Draw", "Physics", "Send", "Heartbeat", "UpdatePipeline", frame.name)
                .filter(name -> chance(0.5) || name.equals("Update"))
                .forEach(name -> homes.add(nodes.get(name)));
        for (int i = random.nextInt(5); i > 0; i--) {
            addPhase();
        }
        for (int i = 2 + random.nextInt(4); i > 0; i--) {
            addClass("C" + i);
        }
        ownPhases.stream()
                .filter(phase ->
                        chance(0.5) || !phase.pipeline.isEmpty() || phase.all().noneMatch(Node::isSystem))
                .forEach(phase -> list.add(phase.name));
        Collections.shuffle(list, random);
        for (int i = random.nextInt(2 * systems.size()); i > 0; i--) {
            addConstraint();
        }
        chooseAttributes();
    }

    private Node addStandardPhases(boolean drawsLast) {
        String drawing = "RenderStep PreRender Draw";
        String logic = "Receive ResumeTasks Cleanup Simulation";
        Node top = add(drawsLast ? "DrawLastFrame" : "StandardFrame", null);
        pipe(top, "UserInput " + (drawsLast ? logic + " " + drawing : drawing + " " + logic) + " Send");
        pipe(
                nodes.get("Simulation"),
                "PreAnimation Animate PreSimulation Physics PostPhysics Interpolate PostSimulation Heartbeat");
        pipe(nodes.get("Heartbeat"), "UpdatePipeline");
        pipe(nodes.get("UpdatePipeline"), "First PreUpdate Update PostUpdate Last");
        pipe(add("StartupPipeline", null), "PreStartup Startup PostStartup");
        add("Shutdown", null);
        TRIGGERS.forEach(trigger -> add(trigger, null));
        nodes.get("Physics").timer = Node.Timer.SIXTEEN_HERTZ;
        return top;
    }

    private void pipe(Node parent, String children) {
        Stream.of(children.split(" ")).forEach(child -> parent.pipeline.add(add(child, parent)));
    }

    private Node add(String name, Node parent) {
        nodes.put(name, new Node(null, name, parent));
        return nodes.get(name);
    }

    private void addPhase() {
        Node home = pick(homes);
        boolean follows = home.parent != null && chance(0.3);
        Node phase = add("P" + ownPhases.size(), follows ? home.parent : home);
        if (follows) {
            anchor(phase, home);
        } else if (ownPhases.contains(home) && home.children.size() == home.pipeline.size() + 1 && chance(0.7)) {
            home.pipeline.add(phase);
        } else {
            phase.annotations.add("@Phase(%s)".formatted(home.asTarget()));
        }
        pace(phase);
        ownPhases.add(phase);
        homes.add(phase);
    }

    private void anchor(Node node, Node phase) {
        boolean after = random.nextBoolean();
        node.floats = true;
        node.annotations.add((after ? "@After(" : "@Before(") + phase.asTarget() + ")");
        (after ? node : phase).follows.add(after ? phase : node);
    }

    private void addClass(String owner) {
        list.add(owner);
        if (chance(0.25)) {
            addSection(owner);
            return;
        }
        for (int i = random.nextInt(5); i >= 0; i--) {
            if (chance(0.3)) {
                addOutsideTheFrame(owner, "s" + i);
            } else {
                addToTheFrame(owner, "s" + i);
            }
        }
    }

    private Node addSystem(String owner, String name, Node parent) {
        Node system = new Node(owner, name, parent);
        systems.add(system);
        system.modifiers = chance(0.5) ? "static" : "";
        maybeTake(system, 0.5, "float dt", "double dt");
        maybeTake(system, 0.3, "FrameTime time", "AtomicLong shared", "Deferred later");
        return system;
    }

    private Node addTo(Node phase, String owner, String name) {
        Node system = addSystem(owner, name, phase);
        system.annotations.add("@Phase(%s)".formatted(phase.asTarget()));
        return system;
    }

    private void addSection(String owner) {
        Node home = pick(homes);
        List<Node> computes = new ArrayList<>();
        for (int i = random.nextInt(3); i >= 0; i--) {
            Node compute = addTo(home, owner, "compute" + i);
            compute.mode = "@Parallel";
            compute.loops = maybeTake(compute, 0.5, "@ForEach Mote mote");
            maybeTake(compute, 0.3, "Random random");
            pace(compute);
            computes.add(compute);
        }
        if (chance(0.6)) {
            Node commit = addTo(home, owner, "commit");
            commit.mode = "@Synchronize";
            commit.follows.addAll(computes);
        }
    }

    private void addToTheFrame(String owner, String name) {
        Node home = pick(homes);
        Node system;
        if (home.parent != null && chance(0.15)) {
            system = addSystem(owner, name, home.parent);
            anchor(system, home);
        } else {
            system = addTo(home, owner, name);
        }
        pace(system);
        if (chance(0.1)) {
            system.mode = "@Overlapped";
            return;
        }
        takeSerially(system);
        if (chance(0.2) && !system.floats && system.path().stream().noneMatch(node -> node.gate.changes())) {
            system.queues = pick(List.of("Hit", "Crit"));
            system.annotations.add("@RunOn(%s.class)".formatted(system.queues));
            maybeTake(system, 0.7, "Hit hit");
        } else if (chance(0.2)) {
            fire(system, pick(List.of("Hit", "Crit", "Note")));
        }
    }

    private void addOutsideTheFrame(String owner, String name) {
        if (chance(0.3)) {
            takeSerially(addTo(nodes.get(pick(List.of("Startup", "PreStartup", "Shutdown"))), owner, name));
            return;
        }
        String trigger = pick(TRIGGERS.subList(0, chance(0.5) ? 2 : TRIGGERS.size()));
        Node system = addSystem(owner, name, nodes.get(trigger));
        system.annotations.add("@" + trigger);
        takeSerially(system);
        if (TRIGGERS.indexOf(trigger) < 2) {
            maybeTake(system, 0.7, "Hit hit");
            system.gate = pick(List.of(Node.Gate.values()));
            system.timer = chance(0.2) ? Node.Timer.SECOND_PASS : Node.Timer.NONE;
            if (chance(0.3)) {
                fire(system, "Note");
            }
        }
    }

    private void takeSerially(Node system) {
        system.loops = maybeTake(system, 0.3, "@ForEach Mote mote", "@ForEach int number", "@ForEach Long member");
        maybeTake(
                system, 0.3, "Tasks tasks", "Dispatcher game", "Workers workers", "@Writes Random random", "Game root");
    }

    private static void fire(Node system, String event) {
        system.fires = event;
        system.parameters.add("Events<%s> sender".formatted(event));
    }

    private boolean maybeTake(Node system, double chance, String... parameters) {
        return chance(chance) && system.parameters.add(pick(List.of(parameters)));
    }

    private void pace(Node node) {
        Node.Gate gate = chance(0.4) ? pick(List.of(Node.Gate.values())) : Node.Gate.NONE;
        // A state inside another could be one that is never reached, which is an error.
        if (!gate.changes() || node.path().stream().noneMatch(above -> above.gate.changes())) {
            node.gate = gate;
        }
        node.timer = chance(0.3) ? pick(List.of(Node.Timer.values())) : Node.Timer.NONE;
        if (chance(0.2) && !node.parent.pipeline.contains(node)) {
            node.priority = random.nextInt(3) - 1;
            node.annotations.add("@Priority(%d)".formatted(node.priority));
        }
    }

    /** Adds a random constraint, unless the model finds that it cannot be met. */
    private void addConstraint() {
        List<Node> members = Stream.concat(systems.stream(), ownPhases.stream()).toList();
        Node carrier = pick(members);
        Node target = pick(chance(0.2) ? homes : members);
        boolean wholeClass = target.isSystem() && chance(0.3);
        boolean after = random.nextBoolean();
        List<Node> targets = (wholeClass ? systemsOf(target.owner) : Stream.of(target))
                .filter(other -> other != carrier && other.group() == carrier.group())
                .toList();
        if (targets.isEmpty()
                || (carrier.floats && !target.isSystem())
                || targets.stream().anyMatch(other -> other.holds(carrier) || carrier.holds(other))) {
            return;
        }
        List<Node> added = targets.stream()
                .filter(other -> (after ? carrier : other).follows.add(after ? other : carrier))
                .toList();
        if (Order.hasCycle(carrier.group())) {
            added.forEach(other -> (after ? carrier : other).follows.remove(after ? other : carrier));
        } else {
            carrier.annotations.add((after ? "@After(" : "@Before(")
                    + (wholeClass ? target.owner + ".class" : target.asTarget()) + ")");
        }
    }

    private void chooseAttributes() {
        attributes.add("frame = " + frame.asTarget());
        attributes.add("events = {Hit.class, Crit.class, Note.class}");
        attributes.add("rates = @Rate(of = Physics.class, hz = 16)");
        attributes.add("instrument = " + random.nextBoolean());
        attributes.add("onError = ErrorPolicy." + pick(List.of("PROPAGATE", "CONTINUE", "DISABLE")));
        if (chance(0.3)) {
            attributes.add("open = " + pick(homes).asTarget());
        }
    }

    /** Takes one class out of the schedule. */
    void exclude() {
        String owner = pick(systems).owner;
        systemsOf(owner).forEach(system -> system.isExcluded = true);
        attributes.add("exclude = " + owner + ".class");
    }

    private Stream<Node> systemsOf(String owner) {
        return systems.stream().filter(system -> system.owner.equals(owner));
    }

    /** The systems and the listed phases, in the order of the list. */
    List<Node> listed() {
        return list.stream()
                .flatMap(name -> nodes.containsKey(name) ? Stream.of(nodes.get(name)) : systemsOf(name))
                .toList();
    }

    /** The text of {@code Player.java}. */
    String source() {
        StringBuilder source = new StringBuilder("@Schedule(value = {Screen.class, Wrap.class, %s.class}, %s)\n"
                .formatted(String.join(".class, ", list), String.join(", ", attributes)));
        source.append("class Game extends Resources {}\n");
        ownPhases.forEach(phase -> source.append(phase.source()));
        systems.stream().map(system -> system.owner).distinct().forEach(owner -> {
            source.append("class " + owner + " {\n");
            systemsOf(owner).forEach(system -> source.append(system.source()));
            source.append("}\n");
        });
        return source.toString() + more + SCENERY;
    }

    private boolean chance(double chance) {
        return random.nextDouble() < chance;
    }

    <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
