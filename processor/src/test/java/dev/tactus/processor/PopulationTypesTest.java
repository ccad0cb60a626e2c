package dev.tactus.processor;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which {@code @ForEach} parameters a population fits, and what the processor refuses. */
final class PopulationTypesTest {
    private static Program town(String systems) {
        return Program.of("@Schedule(Game.class) record Game(Population<String> town) { %s }".formatted(systems));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Population<Integer>           | void visit(@ForEach Number member)
            Population<Integer>           | void visit(@ForEach int member)
            Population<Integer>           | void visit(@ForEach long member)
            Population<Integer>           | void visit(@ForEach Comparable<Integer> member)
            Population<Integer>           | <T extends Number> void visit(@ForEach T member)
            Population<? extends Number>  | void visit(@ForEach Number member)
            Population<? extends Integer> | void visit(@ForEach int member)
            Population<? super Integer>   | void visit(@ForEach Object member)
            Population<?>                 | void visit(@ForEach Object member)
            """)
    void theParameterMayBeAnyTypeThatTheMembersFit(String resource, String signature) {
        assertThat(Program.of("""
                        @Schedule(Game.class)
                        record Game(%s numbers, List<String> others) {
                            @Phase(Update.class) static %s { log(member); }
                        }
                        """.formatted(resource, signature.replace("@ForEach", "@ForEach @From(\"numbers\")")))
                        .runMain("""
                        Population<Integer> numbers = new Population<>();
                        numbers.add(7, ProcessingLevel.HIGH);
                        new GameDispatcher(new Game(numbers, List.of())).frame(1);
                        """))
                .containsExactly("7");
    }

    @Test
    void aGenericRootOnJava8MayHoldARawPopulation() {
        assertThat(Program.of("""
                        @Schedule(Game.class)
                        @SuppressWarnings("rawtypes")
                        class Game<T extends Number> {
                            final Population<T> typed = new Population<>();
                            final Population raw = typed;
                            @Phase(Update.class) static void a(@ForEach Number member) { log("typed " + member); }
                            @Phase(Update.class) static void b(@ForEach @From("raw") Object member) { log("raw " + member); }
                        }
                        """).withOptions("--release", "8").runMain("""
                        Game<Integer> root = new Game<>();
                        root.typed.add(7, ProcessingLevel.HIGH);
                        new GameDispatcher<>(root).frame(1);
                        """))
                .containsExactly("typed 7", "raw 7")
                .inOrder();
    }

    @Test
    void aPopulationOfSomethingElseDoesNotFit() {
        assertThat(town("@Phase(Update.class) static void visit(@ForEach Thread member) {}")
                        .error())
                .contains("[tactus:missing-resource]");
    }

    @Test
    void writingThePopulationThatANeighbourVisitsIsARace() {
        assertThat(town("""
                        @Parallel static void visit(@ForEach String member) {}
                        @Parallel static void change(@Writes Population<String> all) {}
                        """).error()).contains("[tactus:race]");
    }
}
