package dev.tactus.processor.order;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.toSet;

import dev.tactus.processor.Program;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class ShuffleTest {
    private static final String ABC = """
            @Schedule class Game {
              @Phase(Update.class) void a() { log("A"); }
              @After(method = "a") void b() { log("B"); }
              @Phase(Update.class) void c() { log("C"); }
              @Phase(Draw.class) void draw() { log("draw "); }
            }""";

    private static Program shuffled(int seed) {
        return Program.of(ABC).withOptions("-Atactus.shuffle=" + seed);
    }

    @Test
    void theSeedsGiveJustTheOrdersThatMeetTheConstraints() {
        assertThat(IntStream.range(0, 20)
                        .mapToObj(seed -> String.join("", shuffled(seed).frame()))
                        .collect(toSet()))
                .containsExactly("draw ABC", "draw ACB", "draw CAB");
    }

    @Test
    void aSeedAlwaysGivesTheSameDispatcher() {
        assertThat(shuffled(7).dispatcher()).isEqualTo(shuffled(7).dispatcher());
    }
}
