package dev.tactus.processor.order;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import dev.tactus.processor.Program;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rest of the order is in {@code cases/sorting.txt}. */
final class OrderTest {
    @ParameterizedTest
    @CsvSource({
        "StandardFrame, UserInput RenderStep PreRender Draw Receive ResumeTasks Cleanup PreAnimation Animate"
                + " PreSimulation Physics PostPhysics Interpolate PostSimulation First PreUpdate Update PostUpdate Last Send",
        "DrawLastFrame, UserInput Receive ResumeTasks Cleanup PreAnimation Animate PreSimulation Physics PostPhysics"
                + " Interpolate PostSimulation First PreUpdate Update PostUpdate Last RenderStep PreRender Draw Send"
    })
    void theStandardPhasesRunInTheirOrder(String frame, String order) {
        List<String> phases = new ArrayList<>(List.of("PreStartup", "Startup", "PostStartup"));
        phases.addAll(List.of(order.split(" ")));
        phases.add("Shutdown");
        String systems = phases.stream()
                .sorted()
                .map(phase -> "@Phase(%1$s.class) void in%1$s() { log(\"%1$s\"); }".formatted(phase))
                .collect(joining("\n"));
        assertThat(Program.of("@Schedule(frame = %s.class) class Game { %s }".formatted(frame, systems))
                        .run("game.setInterval(Physics.class, 0.05); game.frame(0.05); game.close();"))
                .isEqualTo(phases);
    }
}
