package dev.tactus.processor.order;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import dev.tactus.processor.Program;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

final class RandomGraphTest {
    private static final int PHASES = 3;

    /** Systems {@code S0..Sn}, each in one of a few sibling phases, and edges from what runs first. */
    private record Graph(List<Integer> phaseOf, List<int[]> edges, List<Integer> listed) {
        static Graph random(Random random, int phases, boolean acyclic) {
            int size = 2 + random.nextInt(12);
            List<Integer> phaseOf =
                    random.ints(size, 0, phases).sorted().boxed().toList();
            List<int[]> edges = new ArrayList<>();
            for (int i = random.nextInt(acyclic ? 2 * size : size); i >= 0; i--) {
                int a = random.nextInt(size);
                int b = (a + 1 + random.nextInt(size - 1)) % size;
                edges.add(acyclic ? new int[] {Math.min(a, b), Math.max(a, b)} : new int[] {a, b});
            }
            return new Graph(
                    phaseOf,
                    edges,
                    new ArrayList<>(IntStream.range(0, size).boxed().toList()));
        }

        /** Every other edge is said from its first system, as {@code @Before}. */
        String source(int system) {
            StringBuilder text = new StringBuilder("@Phase(P" + phaseOf.get(system) + ".class)");
            for (int i = 0; i < edges.size(); i++) {
                if (edges.get(i)[i % 2] == system) {
                    text.append(i % 2 == 0 ? " @Before(S" : " @After(S")
                            .append(edges.get(i)[1 - i % 2])
                            .append(".class)");
                }
            }
            return text + " class S%1$d { static void run() { log(%1$d); } }".formatted(system);
        }

        Program program(String schedule, List<Integer> files) {
            Program program = Program.of("@Schedule%s class Game {}".formatted(schedule)
                    + IntStream.range(0, PHASES)
                            .mapToObj(" @Phase(Update.class) interface P%d extends PhaseType {}"::formatted)
                            .collect(joining()));
            files.forEach(system -> program.and("game.S" + system, source(system)));
            return program;
        }

        Program program() {
            return program(listed.stream().map("S%d.class"::formatted).collect(joining(", ", "({", "})")), listed);
        }

        /** A phase runs as one block, so an edge between phases is one between the blocks. */
        boolean hasCycle() {
            int nodes = phaseOf.size() + PHASES;
            boolean[][] reaches = new boolean[nodes][nodes];
            for (int[] edge : edges) {
                boolean inside = phaseOf.get(edge[0]).equals(phaseOf.get(edge[1]));
                reaches[inside ? PHASES + edge[0] : phaseOf.get(edge[0])][
                        inside ? PHASES + edge[1] : phaseOf.get(edge[1])] = true;
            }
            for (int via = 0; via < nodes; via++) {
                for (int from = 0; from < nodes; from++) {
                    for (int to = 0; to < nodes; to++) {
                        reaches[from][to] |= reaches[from][via] && reaches[via][to];
                    }
                }
            }
            return IntStream.range(0, nodes).anyMatch(node -> reaches[node][node]);
        }

        List<Integer> run() {
            return program().frame().stream().map(Integer::valueOf).toList();
        }
    }

    @Property(tries = 25, seed = "1")
    void everySystemRunsOnceAndEveryConstraintHolds(@ForAll long seed) {
        Random random = new Random(seed);
        Graph graph = Graph.random(random, PHASES, true);
        Collections.shuffle(graph.listed(), random);
        List<Integer> ran = graph.run();
        assertThat(ran).containsExactlyElementsIn(graph.listed());
        graph.edges()
                .forEach(edge ->
                        assertThat(ran).containsAtLeast(edge[0], edge[1]).inOrder());
    }

    @Property(tries = 15, seed = "2")
    void aListThatMeetsItsConstraintsRunsAsListed(@ForAll long seed) {
        Graph graph = Graph.random(new Random(seed), 1, true);
        assertThat(graph.run()).isEqualTo(graph.listed());
    }

    @Property(tries = 40, seed = "3")
    void aCycleIsReportedJustWhenThereIsOne(@ForAll long seed) {
        Random random = new Random(seed);
        Graph graph = Graph.random(random, 1 + random.nextInt(PHASES), false);
        List<String> messages = graph.program().messages();
        assertThat(!messages.isEmpty()).isEqualTo(graph.hasCycle());
        messages.forEach(message -> assertThat(message).contains("[tactus:cycle]"));
    }

    @Property(tries = 10, seed = "4")
    void theGeneratedBytesDoNotDependOnTheOrderOfFiles(@ForAll long seed) {
        Random random = new Random(seed);
        Graph graph = Graph.random(random, PHASES, true);
        String first = graph.program("", graph.listed()).dispatcher();
        Collections.shuffle(graph.listed(), random);
        assertThat(graph.program("", graph.listed()).dispatcher()).isEqualTo(first);
    }
}
