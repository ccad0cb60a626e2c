package demo.game;

import dev.tactus.ErrorPolicy;
import dev.tactus.Rate;
import dev.tactus.Schedule;
import dev.tactus.phases.Physics;
import dev.tactus.phases.RenderStep;
import dev.tactus.runtime.Listener;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** A game with every feature but blocking scripts. It logs no fraction, since GWT prints those in its own way. */
@Schedule(
        rates = @Rate(of = Physics.class, hz = 15),
        open = {RenderStep.class, Rules.Hit.class},
        onError = ErrorPolicy.CONTINUE,
        instrument = true)
public final class Game {
    final List<String> log = new ArrayList<>();
    final int[] numbers = new int[500];
    final Population<String> town = new Population<>();
    final Set<Character> seats = new TreeSet<>(Arrays.asList('b', 'a'));
    final Workers workers = Workers.of(4);

    static long micros(double seconds) {
        return Math.round(seconds * 1e6);
    }

    /** Returns a line for each frame. */
    public static String play() {
        Game game = new Game();
        StringBuilder lines = new StringBuilder();
        try (Workers workers = game.workers;
                GameDispatcher dispatcher = new GameDispatcher(game)) {
            dispatcher.setErrorHandler(
                    (system, subject, error) -> game.log.add(system + " threw " + error.getMessage()));
            dispatcher.bind(RenderStep.class, "camera", 1, dt -> game.log.add("camera " + micros(dt)));
            dispatcher.subscribe(Rules.Hit.class, hit -> game.log.add("heard " + hit.damage));
            dispatcher.addListener(new Listener() {
                @Override
                public void afterFrame(long frame) {
                    game.log.add("end " + frame);
                }
            });
            dispatcher.post(new Rules.Hit(1));
            lines.append("plan: ")
                    .append(dispatcher.plan().fingerprint())
                    .append(" on ")
                    .append(workers.threads())
                    .append('\n');
            for (int frame = 1; frame <= 8; frame++) {
                steer(dispatcher, frame);
                dispatcher.frame(0.1);
                lines.append(game.log).append('\n');
                game.log.clear();
            }
        }
        return lines.append(game.log).toString();
    }

    private static void steer(GameDispatcher dispatcher, int frame) {
        if (frame == 3) {
            dispatcher.setEnabled(Crowd.class, false);
            dispatcher.setState(Screens.Flying.class);
        } else if (frame == 4) {
            dispatcher.clock().setScale(2);
        } else if (frame == 6) {
            dispatcher.restartState(Screens.Playing.class);
        } else if (frame == 7) {
            dispatcher.setState(Screens.Over.class);
        } else if (frame == 8) {
            dispatcher.clock().pause();
        }
    }
}
