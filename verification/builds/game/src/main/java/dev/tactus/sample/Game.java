package dev.tactus.sample;

import dev.tactus.ErrorPolicy;
import dev.tactus.Rate;
import dev.tactus.Schedule;
import dev.tactus.Shared;
import dev.tactus.phases.Physics;
import dev.tactus.phases.RenderStep;
import dev.tactus.runtime.Population;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** A game that uses every feature, in Java 8. It logs what runs. */
@Schedule(
        rates = @Rate(of = Physics.class, hz = 20),
        open = RenderStep.class,
        onError = ErrorPolicy.CONTINUE,
        instrument = true)
public final class Game {
    final List<String> log = new ArrayList<>();
    final int[] numbers = {1, 2, 3};
    final Population<StringBuilder> town = new Population<>();

    @Shared
    final AtomicInteger drawn = new AtomicInteger();

    /** Plays four frames, and returns a line for each. */
    public static String play() {
        Game game = new Game();
        StringBuilder lines = new StringBuilder();
        try (GameDispatcher dispatcher = new GameDispatcher(game)) {
            dispatcher.setErrorHandler((system, subject, error) -> game.log.add("caught " + error.getMessage()));
            dispatcher.bind(RenderStep.class, "camera", 1, dt -> game.log.add("camera"));
            dispatcher.post(new Hit(1));
            for (int frame = 1; frame <= 4; frame++) {
                if (frame == 3) {
                    dispatcher.setEnabled(Crowd.class, false);
                    dispatcher.setState(Screen.Over.class);
                } else if (frame == 4) {
                    dispatcher.clock().pause();
                }
                dispatcher.frame(0.1);
                lines.append(game.log).append('\n');
                game.log.clear();
            }
        }
        return lines.append(game.log).append('\n').toString();
    }

    /** Prints the result of {@link #play}. */
    public static void main(String[] args) {
        System.out.print(play());
    }
}
