import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes each workload once for each contender, with a class for every system and the same one-line body in all. The
 * build runs it with a folder and a list of sizes like {@code 10,100}.
 */
public final class GenerateSystems {
    /** HotSpot does not compile a huge method, so someone who wrote the calls by hand would split them up too. */
    private static final int CALLS_A_METHOD = 50;

    private static final String HEAD = """
            package dev.tactus.benchmarks.contenders;

            @javax.annotation.processing.Generated("GenerateSystems")
            """;

    /** When a system runs. */
    private enum Kind {
        ALWAYS(0),
        ON(0),
        OFF(0),
        CONDITIONAL(0),
        AT_25_HZ(25),
        AT_60_HZ(60);

        final int hz;

        Kind(int hz) {
            this.hz = hz;
        }
    }

    private record Slot(int index, Kind kind) {
        /** Fills in a template: # is the index, and STEP the length of a fixed step. */
        String fill(String template) {
            return template.replace("#", Integer.toString(index)).replace("STEP", "1f / " + kind.hz);
        }
    }

    private GenerateSystems() {}

    public static void main(String[] args) throws IOException {
        Map<String, String> sources = new HashMap<>();
        addAll(sources, "Mixed68", mixed());
        for (String size : args[1].split(",")) {
            addAll(sources, "Tiny" + size, slots(Collections.nCopies(Integer.parseInt(size), Kind.ALWAYS)));
            sources.put(
                    "Hooked" + size + "Tactus",
                    tactus(slots(Collections.nCopies(Integer.parseInt(size), Kind.ALWAYS)), true));
            addOurs(sources, "Toggled" + size, slots(Collections.nCopies(Integer.parseInt(size), Kind.ON)));
        }

        Path folder = Files.createDirectories(Path.of(args[0], "dev/tactus/benchmarks/contenders"));
        try (Stream<Path> files = Files.walk(Path.of(args[0]))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (!sources.containsKey(file.getFileName().toString().replace(".java", ""))) {
                    Files.delete(file);
                }
            }
        }
        for (String name : sources.keySet()) {
            Path file = folder.resolve(name + ".java");
            String source = HEAD + sources.get(name).replace("NAME", name);
            // An untouched file spares the next build a compilation.
            if (!Files.exists(file) || !Files.readString(file).equals(source)) {
                Files.writeString(file, source);
            }
        }
    }

    /** The proportions of an action RPG's schedule, in which about half of the systems only serve the others. */
    private static List<Slot> mixed() {
        List<Kind> kinds = new ArrayList<>(Collections.nCopies(24, Kind.ALWAYS));
        kinds.addAll(Collections.nCopies(36, Kind.OFF));
        kinds.addAll(Collections.nCopies(4, Kind.CONDITIONAL));
        kinds.addAll(Collections.nCopies(3, Kind.AT_25_HZ));
        kinds.add(Kind.AT_60_HZ);
        Collections.shuffle(kinds, new Random(1));
        return slots(kinds);
    }

    private static List<Slot> slots(List<Kind> kinds) {
        return IntStream.range(0, kinds.size())
                .mapToObj(i -> new Slot(i, kinds.get(i)))
                .toList();
    }

    private static void addOurs(Map<String, String> sources, String workload, List<Slot> slots) {
        sources.put(workload + "Tactus", tactus(slots, false));
        sources.put(workload + "ByHand", byHand(slots));
    }

    private static void addAll(Map<String, String> sources, String workload, List<Slot> slots) {
        addOurs(sources, workload, slots);
        sources.put(workload + "InterfaceLoop", peer("InterfaceLoop", slots, GenerateSystems::looped));
        sources.put(workload + "Ashley", peer("Ashley", slots, GenerateSystems::ashley));
        sources.put(workload + "Artemis", peer("Artemis", slots, GenerateSystems::artemis));
        sources.put(workload + "Fleks", peer("Fleks", slots, GenerateSystems::fleks));
    }

    private static String tactus(List<Slot> slots, boolean instrument) {
        return """
                final class NAME implements Updatable, java.util.function.Supplier<dev.tactus.runtime.Dispatcher> {
                    @dev.tactus.Schedule(instrument = %s, value = {
                %s    })
                    record Game(Counters counters) {}

                    private final NAME_GameDispatcher dispatcher;

                    NAME(Counters counters) { dispatcher = new NAME_GameDispatcher(new Game(counters)); }

                    @Override public void update(float dt) { dispatcher.frame(dt); }

                    @Override public dev.tactus.runtime.Dispatcher get() { return dispatcher; }

                %s}
                """.formatted(
                instrument,
                each(slots, slot -> "        NAME.S#.class,"),
                each(
                        slots,
                        slot -> plain(
                                switch (slot.kind) {
                                    case ALWAYS -> "";
                                    case ON -> "@dev.tactus.Toggle ";
                                    case OFF -> "@dev.tactus.Toggle(on = false) ";
                                    case CONDITIONAL ->
                                        "@dev.tactus.RunIf(value = Counters.class, method = \"isWanted\") ";
                                    case AT_25_HZ, AT_60_HZ -> "@dev.tactus.FixedStep(hz = " + slot.kind.hz + ") ";
                                })));
    }

    private static String plain(String annotation) {
        return "    " + annotation
                + "static final class S# { static void run(Counters counters, float dt) { counters.values[#] += dt; } }";
    }

    private static String byHand(List<Slot> slots) {
        StringBuilder calls = new StringBuilder();
        StringBuilder parts = new StringBuilder();
        for (int from = 0; from < slots.size(); from += CALLS_A_METHOD) {
            List<Slot> part = slots.subList(from, Math.min(slots.size(), from + CALLS_A_METHOD));
            calls.append("        from" + from + "(dt);\n");
            parts.append("    private void from" + from + "(float dt) {\n")
                    .append(each(part, slot -> "        " + gated(slot, "S#.run(counters, %s);")))
                    .append("    }\n\n");
        }
        return """
                final class NAME implements Updatable {
                    private final Counters counters;
                %s
                    NAME(Counters counters) { this.counters = counters; }

                    @Override public void update(float dt) {
                %s    }

                %s%s}
                """.formatted(each(slots, slot -> "    " + field(slot)), calls, parts, each(slots, slot -> plain("")));
    }

    /** A statement, with a place for its dt, under the check that one writes by hand. It needs the {@link #field}. */
    private static String gated(Slot slot, String statement) {
        return switch (slot.kind) {
            case ALWAYS -> statement.formatted("dt");
            case ON, OFF -> "if (on#) { " + statement.formatted("dt") + " }";
            case CONDITIONAL -> "if (Counters.isWanted(counters)) { " + statement.formatted("dt") + " }";
            case AT_25_HZ, AT_60_HZ ->
                "for (unspent# += dt; unspent# >= STEP; unspent# -= STEP) { " + statement.formatted("STEP") + " }";
        };
    }

    private static String field(Slot slot) {
        return switch (slot.kind) {
            case ALWAYS, CONDITIONAL -> "";
            case ON -> "boolean on# = true;";
            case OFF -> "boolean on#;";
            case AT_25_HZ, AT_60_HZ -> "float unspent#;";
        };
    }

    private static String peer(String peer, List<Slot> slots, Function<Slot, String> system) {
        return """
                final class NAME extends %sGame {
                    NAME(Counters counters) {
                %s        start();
                    }

                %s}
                """.formatted(
                        peer,
                        each(
                                slots,
                                slot -> "        add(new S#(counters" + (peer.equals("Fleks") ? ", world" : "") + "), "
                                        + (slot.kind != Kind.OFF) + ");"),
                        each(slots, slot -> "    static final class S# " + system.apply(slot)));
    }

    private static String system(String parent, String parameter, String superCall, String members) {
        return parent + " { private final Counters counters; S#(Counters counters" + parameter + ") { " + superCall
                + " this.counters = counters; } " + members + " }";
    }

    /** For a peer that has switches, and no fixed steps or conditions. */
    private static String ownGate(Slot slot, String signature, String before) {
        Slot unswitched = slot.kind == Kind.OFF ? new Slot(slot.index, Kind.ALWAYS) : slot;
        return field(unswitched) + " @Override " + signature + " { " + before
                + gated(unswitched, "counters.values[#] += %s;") + " }";
    }

    private static String looped(Slot slot) {
        return system("implements Updatable", "", "", ownGate(slot, "public void update(float dt)", ""));
    }

    private static String ashley(Slot slot) {
        return slot.kind.hz > 0
                ? system(
                        "extends com.badlogic.ashley.systems.IntervalSystem",
                        "",
                        "super(STEP);",
                        "@Override protected void updateInterval() { counters.values[#] += STEP; }")
                : system(
                        "extends com.badlogic.ashley.core.EntitySystem",
                        "",
                        "",
                        ownGate(slot, "public void update(float dt)", ""));
    }

    private static String artemis(Slot slot) {
        return system(
                "extends com.artemis.BaseSystem",
                "",
                "",
                ownGate(slot, "protected void processSystem()", "float dt = world.delta; "));
    }

    private static String fleks(Slot slot) {
        String fleks = "com.github.quillraven.fleks.";
        boolean fixed = slot.kind.hz > 0;
        return system(
                "extends " + fleks + "IntervalSystem",
                ", " + fleks + "World world",
                "super(" + (fixed ? "new " + fleks + "Fixed(STEP)" : fleks + "EachFrame.INSTANCE") + ", true, world);",
                ownGate(
                        fixed ? new Slot(slot.index, Kind.ALWAYS) : slot,
                        "public void onTick()",
                        "float dt = getDeltaTime(); "));
    }

    private static String each(List<Slot> slots, Function<Slot, String> line) {
        return slots.stream()
                .map(slot -> slot.fill(line.apply(slot)) + "\n")
                .filter(text -> !text.isBlank())
                .collect(Collectors.joining());
    }
}
