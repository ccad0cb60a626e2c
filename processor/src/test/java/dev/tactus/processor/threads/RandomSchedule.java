package dev.tactus.processor.threads;

import dev.tactus.processor.Fixtures;
import java.util.Random;
import java.util.SplittableRandom;

/** The source of a schedule that keeps the rules, and in which the features meet. {@code Probe.java} gives it life. */
final class RandomSchedule {
    private static final String GAME = Fixtures.read("threads/Game.java");
    private static final String TAKEN = "Probe probe, FrameTime time, Deferred later, Events<Hit> hits";

    private final Random random;
    private final StringBuilder systems = new StringBuilder();
    private final StringBuilder snapshots = new StringBuilder();
    private final StringBuilder sources = new StringBuilder();
    private int count;

    private RandomSchedule(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    static String source(long seed) {
        return new RandomSchedule(seed).source();
    }

    private String source() {
        for (int i = 4 + random.nextInt(6); i > 0; i--) {
            switch (random.nextInt(12)) {
                case 0, 1, 2 -> addSection();
                case 3, 4, 5 -> addOverlapped();
                case 6 -> addWrapper();
                case 7 -> addRooms();
                default -> addSerial(place() + " " + pace());
            }
        }
        if (random.nextBoolean()) {
            addSerial(pick(
                    "@OnEnter(Play.class)", "@OnExit(Menu.class)", "@Phase(Startup.class)", "@Phase(Shutdown.class)"));
        }
        return GAME.replace("FRAME", pick("StandardFrame", "DrawLastFrame"))
                .replace("POLICY", pick("PROPAGATE", "CONTINUE", "DISABLE"))
                .replace(" /* snapshots */", snapshots)
                .replace(" /* sources */", sources)
                .replace("/* systems */", systems);
    }

    private void addSerial(String annotations) {
        add(
                annotations,
                subject(annotations) + ", Tasks tasks",
                "probe.serial(NAME, subject, time, later, hits, tasks)");
    }

    private void addSection() {
        String place = place();
        for (int i = random.nextInt(3); i >= 0; i--) {
            String subject = subject(place);
            add(
                    place + " @Parallel " + pace(),
                    subject,
                    "probe.parallel(NAME%s, subject, time, later, hits)"
                            .formatted(subject.contains("@ForEach") ? " + subject" : ""));
        }
        // It follows every parallel system of the class, so only the last phase will do.
        if (random.nextInt(3) == 0 && place.startsWith("@Phase")) {
            addSerial("@Phase(Send.class) @Synchronize");
        }
    }

    private void addOverlapped() {
        String place = random.nextInt(8) == 0 ? "@RunOn(Vsync.class)" : place().replace("Crit", "Hit");
        // A resource of its own, since two overlapped systems may not share one.
        String snapshot = "snapshot" + count;
        snapshots.append(", IntSupplier ").append(snapshot);
        sources.append(place.equals("@RunOn(Hit.class)") ? ", probe::hitSnapshot" : ", probe::frameSnapshot");
        add(
                place + " @Overlapped " + pace(),
                subject(place).replace("crowd", "motes") + ", @From(\"%s\") IntSupplier snapshot".formatted(snapshot),
                "probe.overlapped(NAME, snapshot.getAsInt(), subject, time, later, hits)");
    }

    private void addWrapper() {
        add(
                "@Around(%s.class)".formatted(pick("Simulation", "Update", "Physics", "Draw")),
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
                        "@ForEach @From(\"crowd\") Mote subject");
    }

    private String place() {
        String event = pick("@RunOn(Hit.class)", "@RunOn(Crit.class)");
        return pick(phase(), phase(), phase(), event, phase() + " " + event);
    }

    private String phase() {
        return "@Phase(%s.class)".formatted(pick("Draw", "Receive", "Physics", "Update", "Update", "Last", "Send"));
    }

    private String pace() {
        return pick(
                        "",
                        "",
                        "",
                        "@Pausable ",
                        "@InState(Play.class) ",
                        "@InState(Menu.class) ",
                        "@RunIf(method = \"allows\") ")
                + pick("", "", "", "", "@Every(frames = 2)", "@Every(seconds = 0.07)", "@FixedStep(hz = 30)");
    }

    private void add(String annotations, String parameters, String call) {
        String name = "s" + count++;
        systems.append("%s\n    static void %s(%s, %s) { %s; }\n\n    "
                .formatted(annotations, name, parameters, TAKEN, call.replace("NAME", '"' + name + '"')));
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
