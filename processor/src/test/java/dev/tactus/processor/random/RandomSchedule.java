package dev.tactus.processor.random;

import static java.util.stream.Collectors.joining;

import dev.tactus.processor.Fixtures;
import dev.tactus.processor.Program;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The source of a schedule that keeps the rules, and in which the features meet. {@code Probe.java} gives it life. */
final class RandomSchedule {
    private static final String GAME = Fixtures.read("random/Game.java");
    private static final String TAKEN = "Probe probe, FrameTime time, Deferred later, Events<Hit> hits";
    private static final String SAVEABLE =
            ", saveable = true, unsaved = {List.class, Set.class, IntSupplier.class, Tasks.class, Vsync.class}";
    private static final int BATCH = 100;

    private final Random random;
    private final StringBuilder systems = new StringBuilder();
    private final StringBuilder listed = new StringBuilder();
    private final StringBuilder resources = new StringBuilder();
    private final StringBuilder sources = new StringBuilder();
    private final List<String> phases =
            new ArrayList<>(List.of("Draw", "Receive", "Physics", "Update", "Update", "Last", "Send"));
    private final Set<String> phasesInAState = new HashSet<>();
    private final List<String> toggles = new ArrayList<>();
    private final List<String> timers = new ArrayList<>(List.of(target("Physics", null)));
    private final List<String> gears = new ArrayList<>();
    private int count;

    private RandomSchedule(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    static String source(long seed, boolean saveable) {
        return new RandomSchedule(seed).source(saveable);
    }

    /** Cuts a range of seeds into as many as one compilation takes. */
    static Stream<List<Integer>> batches(int first, int count) {
        return IntStream.iterate(0, done -> done < count, done -> done + BATCH)
                .mapToObj(done -> IntStream.range(first + done, first + Math.min(done + BATCH, count))
                        .boxed()
                        .toList());
    }

    /** A program in which the schedule of seed 7 is {@code g7.Game}. */
    static Program program(List<Integer> seeds, boolean saveable) {
        Program program = Program.of("");
        for (String name : List.of("Blueprint", "Cast", "Engine", "Flaws", "Meddler", "Player", "Probe")) {
            program.and("game." + name, Fixtures.read("random/" + name + ".java"));
        }
        seeds.forEach(seed -> program.and("g%d.Game".formatted(seed), source(seed, saveable)));
        return program;
    }

    private String source(boolean saveable) {
        for (int i = random.nextInt(4); i > 0; i--) {
            addPhase();
        }
        for (int i = 4 + random.nextInt(6); i > 0; i--) {
            switch (random.nextInt(15)) {
                case 0, 1, 2 -> addSection();
                case 3, 4, 5 -> addOverlapped();
                case 6, 9 -> addWrapper();
                case 7 -> addRooms();
                case 8 -> addInstance();
                case 10 -> addStages();
                default -> addSerial(paced(place()));
            }
        }
        for (int i = random.nextInt(4); i > 0; i--) {
            addOutsideTheFrame();
        }
        if (random.nextInt(3) == 0) {
            addHost();
        }
        return GAME.replace("FRAME", pick("StandardFrame", "DrawLastFrame"))
                .replace("POLICY", pick("PROPAGATE", "CONTINUE", "DISABLE"))
                .replace(" /* attributes */", pick("", "", ", instrument = true") + (saveable ? SAVEABLE : ""))
                .replace(" /* listed */", listed)
                .replace(" /* resources */", resources)
                .replace(" /* sources */", sources)
                .replace("/* toggles */", String.join(", ", toggles))
                .replace("/* timers */", String.join(", ", timers))
                .replace("/* gears */", String.join(", ", gears))
                .replace("/* systems */", systems);
    }

    private void addPhase() {
        String name = "P" + count++;
        String parent = phase();
        String annotations = paced(parent);
        String place = "@Phase(%s.class)".formatted(name);
        if (annotations.contains("@InState") || phasesInAState.contains(parent)) {
            phasesInAState.add(place);
        }
        declare(annotations, name, null, "interface %s extends PhaseType {}".formatted(name));
        phases.add(name);
        addSerial(paced(place));
    }

    private void addSerial(String annotations) {
        addSerial(annotations, subject(annotations));
    }

    private void addSerial(String annotations, String subject) {
        add(annotations, subject + ", Tasks tasks", "probe.serial(NAME, subject, time, later, hits, tasks)");
    }

    private void addOutsideTheFrame() {
        String place = pick("@OnEnter", "@OnExit") + "(%s.class)".formatted(state());
        if (random.nextInt(4) == 0) {
            addSerial(pick("@Phase(Startup.class)", "@Phase(Shutdown.class)"));
        } else if (random.nextBoolean()) {
            addSerial(place + pick("", "", " @Toggle", " @Every(frames = 2)"));
        } else {
            add(
                    place,
                    "StateChange change, Tasks tasks",
                    "probe.serial(NAME, change.from() + \" to \" + change.to(), time, later, hits, tasks)");
        }
    }

    private void addInstance() {
        String name = "C" + count++;
        listed.append(", Game.%s.class".formatted(name));
        declare(paced(phase()), name, null, """
                static final class %s extends Counter {
                        void run(%s, Tasks tasks) { probe.serial("%1$s", runs++, time, later, hits, tasks); }
                    }""".formatted(name, TAKEN));
    }

    private void addHost() {
        resources.append(", Engine engine");
        sources.append(", probe.engine");
        for (int i = random.nextInt(4); i > 0; i--) {
            String name = "H" + count++;
            listed.append(", Game.%s.class".formatted(name));
            gears.add(name + "::new");
            declare(
                    paced(phase()),
                    name,
                    null,
                    "static final class %s extends Engine.%s {}".formatted(name, pick("Gear", "SavedGear")));
        }
    }

    private void addSection() {
        String place = place();
        for (int i = random.nextInt(3); i >= 0; i--) {
            String subject = subject(place);
            add(
                    paced(place) + " @Parallel",
                    subject,
                    "probe.parallel(NAME%s, subject, time, later, hits)"
                            .formatted(subject.contains("@ForEach") ? " + subject" : ""));
        }
        // It follows every parallel system of the class, so only the last phase will do.
        if (random.nextInt(3) == 0 && place.startsWith("@Phase")) {
            addSerial("@Phase(Send.class) @Synchronize");
        }
    }

    /** Each stage logs how often the one before it has run, which only the chain keeps from being a race. */
    private void addStages() {
        String name = "K" + count++;
        listed.append(", Game.%s.class".formatted(name));
        String stage = """
                @Parallel static void s%2$d(%4$s) {
                    probe.parallel("%1$s.%2$d", probe.runsOf("%1$s.%3$d"), time, later, hits);
                }
                """;
        String stages = IntStream.rangeClosed(1, 2 + random.nextInt(3))
                .mapToObj(i -> stage.formatted(name, i, i - 1, TAKEN))
                .collect(joining());
        declare(paced(phase()) + " @Chain", name, null, "static final class %s {\n%s}".formatted(name, stages));
    }

    private void addOverlapped() {
        String place = random.nextInt(8) == 0 ? "@RunOn(Vsync.class)" : place().replace("Crit", "Hit");
        // A resource of its own, since two overlapped systems may not share one.
        String snapshot = "snapshot" + count;
        resources.append(", IntSupplier ").append(snapshot);
        sources.append(place.equals("@RunOn(Hit.class)") ? ", probe::hitSnapshot" : ", probe::frameSnapshot");
        add(
                paced(place) + " @Overlapped",
                subject(place).replace("crowd", "motes") + ", @From(\"%s\") IntSupplier snapshot".formatted(snapshot),
                "probe.overlapped(NAME, snapshot.getAsInt(), subject, time, later, hits)");
    }

    private void addWrapper() {
        add(
                "@Around(value = %s.class, whole = %s)"
                        .formatted(pick("Simulation", "Update", "Physics", "Draw", "Send"), random.nextBoolean()),
                "Invocation call",
                "probe.wrap(NAME, call, later, hits)");
    }

    private void addRooms() {
        String phase = phase();
        add(phase + pick(" @Parallel", " @Parallel", ""), "@ForEach Dispatcher room", "room.frame(time.dt())");
        // Two loops over the rooms in one section would be a race.
        addSerial(phase);
    }

    /** The parameter that tells one run of a system from another. */
    private String subject(String place) {
        return place.contains("Hit") || place.contains("Crit")
                ? "Hit subject"
                : pick(
                        "float subject",
                        "float subject",
                        "@ForEach @From(\"motes\") Mote subject",
                        "@ForEach @From(\"flock\") Mote subject",
                        "@ForEach @From(\"crowd\") Mote subject",
                        "@ForEach @From(\"crowd\") Mote subject");
    }

    private String place() {
        String event = pick("@RunOn(Hit.class)", "@RunOn(Crit.class)");
        return pick(phase(), phase(), phase(), event, phase() + " " + event);
    }

    private String phase() {
        return "@Phase(%s.class)".formatted(pick(phases.toArray(String[]::new)));
    }

    private String state() {
        return pick("Menu", "Play", "Play", "Calm", "Storm");
    }

    /** Adds gates and a timer to a place. */
    private String paced(String place) {
        // A state inside another could be one that is never reached, which is an error.
        String inState =
                phasesInAState.stream().anyMatch(place::contains) ? "" : "@InState(%s.class)".formatted(state());
        return String.join(
                " ",
                place,
                pick("", "", "", "@Pausable", inState, inState, "@RunIf(value = Game.class, method = \"allows\")"),
                pick("", "", "", "", "", "@Toggle", "@Toggle", "@Toggle(on = false)"),
                timer());
    }

    private String timer() {
        String immediately = pick("", "", ", immediately = true");
        return pick(
                "",
                "",
                "",
                "",
                "@Every(frames = %s%s%s)".formatted(pick("2", "3"), pick("", ", offset = 2"), immediately),
                "@Every(seconds = %s%s%s)".formatted(pick("0.07", "0.2"), pick("", ", offset = 0.15"), immediately),
                "@FixedStep(hz = 30%s)".formatted(pick("", ", maxSteps = 2")));
    }

    private void add(String annotations, String parameters, String call) {
        String name = "s" + count++;
        boolean queues = annotations.contains("@Phase") && annotations.contains("@RunOn");
        String budget = queues || parameters.contains("crowd") ? pick("", " @Budget(members = 2)") : "";
        declare(
                annotations + budget,
                "Game",
                name,
                "static void %s(%s, %s) { %s; }"
                        .formatted(name, parameters, TAKEN, call.replace("NAME", '"' + name + '"')));
    }

    private void declare(String annotations, String type, String method, String declaration) {
        systems.append("%s\n    %s\n\n    ".formatted(annotations, declaration));
        if (annotations.contains("@Toggle")) {
            toggles.add(target(type, method));
        }
        if (annotations.contains("@Every") || annotations.contains("@FixedStep")) {
            timers.add(target(type, method));
        }
    }

    private static String target(String type, String method) {
        return "new Blueprint.Target(%s.class, %s)".formatted(type, method == null ? null : '"' + method + '"');
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
