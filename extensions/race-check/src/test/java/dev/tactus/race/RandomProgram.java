package dev.tactus.race;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/**
 * A small program of nested loops and locks, written from a seed. It knows its races by comparing each pair of the
 * accesses that it wrote, which is nothing like the way that the agent finds them.
 */
final class RandomProgram {
    /** The state of every program. A kind of place is its read, and its write of a value. */
    static final String STATE = """
            import java.util.*;
            import java.util.concurrent.locks.*;
            class State {
                static long total;
                int count;
                double mass;
                final float[] few = new float[4];
                final long[] many = new long[1000];
                final List<Integer> list = new ArrayList<>(List.of(0, 0));
                final Map<String, Integer> map = new HashMap<>(Map.of("a", 0));
                final java.nio.IntBuffer ints = java.nio.ByteBuffer.allocateDirect(8).asIntBuffer();
                final Object monitor = new Object();
                final Lock lock = new ReentrantLock();
                final ReadWriteLock both = new ReentrantReadWriteLock();
                static void use(Object value) {}
            }
            """;

    private static final String[][] PLACES = {
        {"State.total", "State.total = 1"},
        {"s.count", "s.count = 1"},
        {"s.mass", "s.mass = 1"},
        {"s.few[0]", "s.few[0] = 1"},
        {"s.few[1]", "Arrays.fill(s.few, 1, 2, 1f)"},
        {"s.many[63]", "System.arraycopy(new long[1], 0, s.many, 63, 1)"},
        {"Arrays.copyOfRange(s.many, 64, 66)", "s.many[64] = 1"},
        {"s.list.get(0)", "s.list.set(0, 1)"},
        {"s.list.get(1)", "s.list.set(1, 1)"},
        {"s.map.get(\"a\")", "s.map.put(\"a\", 1)"},
        {"s.ints.get(1)", "s.ints.put(1, 1)"}
    };

    private static final List<String> LOCKS = List.of("s.monitor", "s.lock", "s.both.readLock()", "s.both.writeLock()");

    /** A unit of a loop, or a taking of a lock. */
    private record Step(int id, int index, String lock) {}

    private record Access(int place, boolean writes, List<Step> path, int line) {}

    private final Random random;
    private final List<String> lines = new ArrayList<>();
    private final List<Access> accesses = new ArrayList<>();
    private final int[] places;
    private final double lockiness;
    private int ids;

    RandomProgram(String name, long seed) {
        random = new Random(seed);
        places = random.ints(1 + random.nextInt(6), 0, PLACES.length).toArray();
        lockiness = random.nextDouble();
        lines.add("import java.util.*;");
        lines.add("public class " + name + " { public static void run(dev.tactus.runtime.Workers workers) {");
        lines.add("State s = new State();");
        loop(List.of());
        lines.add("}}");
    }

    String source() {
        return String.join("\n", lines);
    }

    private void loop(List<Step> path) {
        int id = ids++;
        int units = 2 + random.nextInt(2);
        lines.add("workers.forRange(0, " + units + ", i" + id + " -> {");
        for (int unit = 0; unit < units; unit++) {
            lines.add("if (i" + id + " == " + unit + ") {");
            block(with(path, new Step(id, unit, "")));
            lines.add("}");
        }
        lines.add("});");
    }

    private void block(List<Step> path) {
        for (int statements = 1 + random.nextInt(2); statements > 0; statements--) {
            boolean holdsLock = path.stream().anyMatch(step -> !step.lock().isEmpty());
            if (path.size() < 3 && random.nextInt(7) == 0) {
                loop(path);
            } else if (!holdsLock && random.nextDouble() < lockiness) {
                locked(path);
            } else if (random.nextInt(8) == 0) {
                lines.add("{ State own = new State(); own.count++; own.list.add(1); own.many[63]++; }");
            } else {
                int place = places[random.nextInt(places.length)];
                boolean writes = random.nextInt(3) == 0;
                lines.add(writes ? PLACES[place][1] + ";" : "State.use(" + PLACES[place][0] + ");");
                accesses.add(new Access(place, writes, path, lines.size()));
            }
        }
    }

    private void locked(List<Step> path) {
        String lock = LOCKS.get(random.nextInt(3) == 0 ? random.nextInt(LOCKS.size()) : places[0] % LOCKS.size());
        boolean isMonitor = lock.equals("s.monitor");
        lines.add(isMonitor ? "synchronized (s.monitor) {" : lock + ".lock(); try {");
        block(with(path, new Step(ids++, 0, lock)));
        lines.add(isMonitor ? "}" : "} finally { " + lock + ".unlock(); }");
    }

    private static List<Step> with(List<Step> path, Step step) {
        List<Step> longer = new ArrayList<>(path);
        longer.add(step);
        return longer;
    }

    /** Each pair of lines that race, the earlier first. */
    Set<List<Integer>> races() {
        Set<List<Integer>> races = new HashSet<>();
        for (Access a : accesses) {
            for (Access b : accesses) {
                if (a.line() < b.line() && a.place() == b.place() && (a.writes() || b.writes()) && canMeet(a, b)) {
                    races.add(List.of(a.line(), b.line()));
                }
            }
        }
        return races;
    }

    private static boolean canMeet(Access a, Access b) {
        int common = 0;
        int shorter = Math.min(a.path().size(), b.path().size());
        while (common < shorter && a.path().get(common).equals(b.path().get(common))) {
            common++;
        }
        if (common == shorter
                || a.path().get(common).id() != b.path().get(common).id()) {
            return false;
        }
        String first = lockAfter(a, common);
        String second = lockAfter(b, common);
        if (first.startsWith("s.both") && second.startsWith("s.both")) {
            return first.contains("read") && second.contains("read");
        }
        return first.isEmpty() || !first.equals(second);
    }

    private static String lockAfter(Access access, int common) {
        return access.path().stream().skip(common).map(Step::lock).reduce("", String::concat);
    }
}
