package dev.tactus.processor.fuzz;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/**
 * The source of a random game. Every gate lets its system through sooner or later, so one that compiles must run them
 * all. Some games are damaged: a share of their choices ignores the rules.
 */
final class RandomGame {
    /** Plays enough to reach every system: each event and each state, and frames longer than any interval. */
    static final String PLAY = """
            try (GameDispatcher game = new GameDispatcher(new Game())) {
              for (int i = 0; i < 40; i++) {
                game.fire(new Hit()); game.post(new Crit()); game.fire(List.of()); game.frame(0.2);
                if (i % 4 == 3) { game.setState(i % 8 == 3 ? Play.class : Menu.class); }
              }
            }""";

    private static final String SCENERY = """
            class Hit {}
            class Crit extends Hit {}
            interface Label {}
            @States({Menu.class, Play.class}) interface Screen {}
            interface Menu extends Screen {}
            interface Play extends Screen {}
            class Checks { static boolean yes(float dt) { return true; } static boolean no() throws Exception { return false; } @OnEnter(Menu.class) static void enter() {} }
            class Wrap { @Around(%s.class) static void wrap(Invocation call, float dt) { call.proceed(); } }
            """;

    private static final String RESOURCES = """
            final List<String> names = List.of("a", "b");
            int[] numbers = {1};
            @Shared final AtomicLong shared = new AtomicLong();
            Random replaceable = new Random(1);
            final Population<Long> crowd = new Population<>();
            { crowd.add(1L, ProcessingLevel.HIGH); }
            """;

    private static final List<String> WRONG_ANNOTATIONS = List.of(
            "@Synchronize",
            "@Overlapped",
            "@Every",
            "@FixedStep(hz = -1)",
            "@RunIf(String.class)",
            "@SkipIf(method = \"nope\")",
            "@InState(Hit.class)",
            "@OnExit(Screen.class)",
            "@Before(Label.class)",
            "@After(Simulation.class)",
            "@Before(int[].class)",
            "@RunOn(void.class)",
            "@RunOn(List.class)",
            "@Around(Update.class)",
            "@After(method = \"\\\"*/\")",
            "@Phase(PhaseType.class)",
            "@Parallel",
            "@OnEnter(Play.class)",
            "@Phase(DrawLastFrame.class)");

    private static final List<String> WRONG_PARAMETERS = List.of(
            "Thread missing",
            "Object anything",
            "@ForEach Thread none",
            "@From(\"nope\") String text",
            "Invocation call",
            "Crit crit",
            "Events<?> wild",
            "@Writes float speed",
            "Game root",
            "@ForEach float share");

    private final Random random;
    private final double damage;
    private final List<String> phases =
            new ArrayList<>(List.of("Update", "Update", "Draw", "Physics", "Send", "PostPhysics"));
    private final List<String> systems = new ArrayList<>();
    private final StringBuilder source = new StringBuilder();

    RandomGame(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
        damage = pick(List.of(0.0, 0.0, 0.02, 0.15));
        for (int i = random.nextInt(4); i > 0; i--) {
            source.append("@Phase(%s.class) %s interface P%d extends PhaseType {}\n"
                    .formatted(wrong() ? "P1" : pick(phases), pacing() + flaw(), i));
            phases.add("P" + i);
        }
        int classes = 1 + random.nextInt(4);
        for (int i = 0; i < classes; i++) {
            addClass("C" + i, classes);
        }
        source.append(SCENERY.formatted(pick(List.of("Simulation", "StandardFrame", "Cleanup"))));
        source.append(
                "@Schedule(events = {Hit.class, Crit.class, List.class}, instrument = %s, onError = ErrorPolicy.%s, open = {%s}) class Game { %s }"
                        .formatted(
                                random.nextBoolean(),
                                pick(List.of("PROPAGATE", "CONTINUE", "DISABLE")),
                                maybe(0.3, pick(phases) + ".class"),
                                RESOURCES));
    }

    String source() {
        return source.toString();
    }

    /** What each system logs. */
    List<String> systems() {
        return systems;
    }

    private void addClass(String name, int classes) {
        source.append("%s %s class %s %s {\n"
                .formatted(
                        maybe(0.1, "@SkipIf(value = Checks.class, method = \"no\")"),
                        wrong() ? "abstract" : "",
                        name,
                        maybe(0.3, "implements Label")));
        for (int i = random.nextInt(4); i >= 0; i--) {
            String constraint = maybe(
                    0.25,
                    "@%s(value = C%d.class, optional = true)"
                            .formatted(pick(List.of("After", "After", "Before")), random.nextInt(classes)));
            addSystem(name, "s" + i, name.equals("C1") || wrong() ? constraint : "");
        }
        source.append("}\n");
    }

    private void addSystem(String owner, String name, String constraint) {
        List<String> parameters = new ArrayList<>();
        String phase = "@Phase(%s.class) ".formatted(pick(phases));
        int kind = random.nextInt(10);
        boolean parallel = kind < 2;
        String annotations = switch (kind) {
            case 0, 1 -> phase + "@Parallel " + pacing();
            case 2 -> "@RunOn(Hit.class) " + pacing();
            case 3 -> phase + "@RunOn(Crit.class) " + pacing();
            case 4 ->
                pick(List.of(
                        "@Phase(Startup.class)",
                        "@Phase(Shutdown.class)",
                        "@OnEnter(Play.class)",
                        "@OnExit(Menu.class)"));
            case 5 -> random.nextBoolean() ? phase + "@Overlapped" : "@RunOn(Crit.class)";
            default -> phase + pacing();
        };
        if (kind == 2 || kind == 3) {
            parameters.add(maybe(0.7, "Hit hit"));
        }
        parameters.add(maybe(0.5, pick(List.of("float dt", "double dt"))));
        parameters.add(maybe(0.3, pick(List.of("FrameTime time", "AtomicLong shared"))));
        if (kind != 5) {
            parameters.add(
                    maybe(0.3, pick(List.of("@ForEach String name", "@ForEach int number", "@ForEach Long member"))));
            parameters.add(maybe(
                    0.3,
                    pick(
                            parallel
                                    ? List.of("Deferred later", "Random random")
                                    : List.of(
                                            "Deferred later",
                                            "Tasks tasks",
                                            "Events<Hit> hits",
                                            "Dispatcher game",
                                            "Workers workers",
                                            "@Writes Random random"))));
        }
        parameters.add(wrong() ? pick(WRONG_PARAMETERS) : "");
        parameters.removeIf(String::isEmpty);
        addMethod(
                owner,
                name,
                annotations + " " + constraint + flaw() + (parallel || random.nextBoolean() ? " static" : ""),
                String.join(", ", parameters));
        if (kind == 0 && random.nextBoolean()) {
            addMethod(owner, name + "Commit", phase + "@Synchronize", "");
        }
    }

    private void addMethod(String owner, String name, String modifiers, String parameters) {
        systems.add(owner + "." + name);
        source.append("  %s %s void %s(%s) %s { log(\"%s.%s\"); }\n"
                .formatted(
                        modifiers,
                        wrong() ? "private" : "",
                        name,
                        parameters,
                        maybe(0.2, "throws Exception"),
                        owner,
                        name));
    }

    private String pacing() {
        return maybe(0.15, "@Toggle ")
                + maybe(0.1, "@Pausable ")
                + maybe(0.1, "@InState({Menu.class, Play.class}) ")
                + maybe(0.15, "@RunIf(value = Checks.class, method = \"yes\") ")
                + maybe(0.1, "@Priority(" + random.nextInt(3) + ") ")
                + maybe(
                        0.25,
                        pick(List.of(
                                "@Every(frames = 2) ",
                                "@Every(seconds = 0.1, immediately = true) ",
                                "@FixedStep(hz = 10) ")));
    }

    private String flaw() {
        return wrong() ? " " + pick(WRONG_ANNOTATIONS) : "";
    }

    private boolean wrong() {
        return random.nextDouble() < damage;
    }

    private String maybe(double chance, String text) {
        return random.nextDouble() < chance ? text : "";
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
