package dev.tactus.processor.fuzz;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** One mistake that can be made in any game, on any system that {@code fits}, and the tag that it must get. */
@SuppressWarnings("UnnecessaryLambda") // The predicates are combined, which methods could not be.
record Damage(String name, String tag, Predicate<Node> fits, BiConsumer<RandomGame, Node> harm) {
    private static final Predicate<Node> ANY = system -> true;
    private static final Predicate<Node> IN_FRAME =
            system -> system.group().name.endsWith("Frame");
    private static final Predicate<Node> UNTIMED = system -> system.timer == Node.Timer.NONE;
    private static final Predicate<Node> UNGATED = system -> system.gate == Node.Gate.NONE;
    private static final Predicate<Node> SERIAL = system -> system.mode.isEmpty();
    private static final Predicate<Node> PARALLEL = system -> system.mode.equals("@Parallel");
    private static final Predicate<Node> OFF_THREAD = PARALLEL.or(system -> system.mode.equals("@Overlapped"));
    private static final Predicate<Node> PLACED = system -> !system.floats;

    static final List<Damage> ALL = List.of(
            new Damage("two systems after each other", "cycle", ANY, (game, system) -> rival(game, system, true)),
            new Damage(
                    "a system after its own phase",
                    "cycle",
                    IN_FRAME.and(PLACED),
                    (game, system) -> system.annotations.add("@After(%s)".formatted(system.parent.asTarget()))),
            new Damage(
                    "a system after another group's",
                    "cross-group",
                    IN_FRAME,
                    (game, system) -> rival(game, system, false)),
            annotation("@After(method = \"\\\"*/\")", "unknown-target", ANY),
            annotation("@Before(Checks.class)", "unknown-target", ANY),
            annotation(
                    "@Synchronize",
                    "unknown-target",
                    SERIAL.and(IN_FRAME).and(UNTIMED).and(system -> system.queues == null)),
            annotation("@Every", "invalid-value", UNTIMED),
            annotation("@FixedStep(hz = -1)", "invalid-value", UNTIMED),
            annotation("@Before(int[].class)", "invalid-value", ANY),
            annotation("@Every(frames = 3)", "conflict", system -> system.timer == Node.Timer.SIXTEEN_HERTZ),
            annotation(
                    "@Every(seconds = 1)",
                    "conflict",
                    system -> system.group().name.startsWith("On")),
            annotation(
                    "@FixedStep(hz = 1)",
                    "conflict",
                    system -> system.group().name.startsWith("S") && !IN_FRAME.test(system)),
            annotation("@Overlapped", "conflict", PARALLEL),
            annotation("@OnEnter(Play.class)", "conflict", IN_FRAME.and(PLACED)),
            annotation("@RunIf(value = Mote.class, method = \"number\")", "invalid-condition", ANY),
            annotation("@SkipIf(value = Checks.class, method = \"nope\")", "unknown-target", ANY),
            annotation("@RunIf(Checks.class)", "invalid-condition", ANY),
            annotation("@InState(Hit.class)", "invalid-state", UNGATED),
            annotation(
                    "@InState(Play.class)",
                    "invalid-state",
                    system -> system.group().name.contains("(Menu")),
            parameter("Thread missing", "missing-resource", ANY),
            parameter("@From(\"nope\") String text", "missing-resource", ANY),
            parameter("Note note", "missing-resource", IN_FRAME),
            parameter("@ForEach Thread none", "missing-resource", system -> !system.loops),
            parameter("StringBuilder either", "ambiguous-resource", ANY),
            parameter("Invocation call", "invalid-parameter", ANY),
            parameter("Events<?> wild", "invalid-parameter", ANY),
            parameter("@Writes int count", "misplaced", ANY),
            parameter("@ForEach Mote second", "invalid-parameter", system -> system.loops),
            parameter("Tasks waiting", "race", OFF_THREAD),
            parameter("@Writes @From(\"left\") StringBuilder text", "race", PARALLEL.and(system -> system.loops)),
            new Damage("a write through a helper", "race", PARALLEL.and(system -> system.loops), (game, system) -> {
                system.parameters.add("Scribe scribe");
                declare(game, "Scribe", "record Scribe(@Writes @From(\"left\") StringBuilder text) {}");
            }),
            new Damage("a private system", "inaccessible", ANY, (game, system) -> system.modifiers += " private"),
            new Damage("a phase with no place", "unplaced", PLACED, (game, system) -> {
                system.annotations.add("@After(Lost.class)");
                game.more.append("interface Lost extends PhaseType {}\n");
            }),
            declaration("class Odd {}", "no-system"),
            declaration("abstract class Odd { @Phase(Update.class) void go() {} }", "no-instance"),
            declaration("class Odd { @Phase(Update.class) int go() { return 1; } }", "invalid-system"),
            declaration("class Odd { @Toggle void go() {} @Toggle void go(float dt) {} }", "duplicate-name"));

    private static Damage annotation(String text, String tag, Predicate<Node> fits) {
        return new Damage(text, tag, fits, (game, system) -> system.annotations.add(text));
    }

    private static Damage parameter(String text, String tag, Predicate<Node> fits) {
        return new Damage(text, tag, fits, (game, system) -> system.parameters.add(text));
    }

    private static Damage declaration(String text, String tag) {
        return new Damage(text, tag, ANY, (game, system) -> declare(game, "Odd", text));
    }

    private static void declare(RandomGame game, String name, String text) {
        game.list.add(name);
        game.more.append(text).append('\n');
    }

    /** A new system that must run before this one: in its group and after it too, or else in another group. */
    private static void rival(RandomGame game, Node system, boolean beside) {
        Node group = system.group();
        String place = !beside
                ? "@Phase(Shutdown.class)"
                : group.name.contains("(") ? "@" + group.name : "@Phase(%s)".formatted(group.asTarget());
        String after = beside ? "@After(%s)".formatted(system.asTarget()) : "";
        declare(
                game,
                "Rival",
                "class Rival { %s %s @Before(%s) void go() {} }".formatted(place, after, system.asTarget()));
    }

    /** Returns false if the game has no system that this mistake can be made on. */
    boolean strike(RandomGame game) {
        List<Node> victims = game.systems.stream().filter(fits).toList();
        if (!victims.isEmpty()) {
            harm.accept(game, game.pick(victims));
        }
        return !victims.isEmpty();
    }
}
