package dev.tactus.processor.read;

import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.Tag;
import dev.tactus.processor.model.Timer;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Applies a schedule's {@code rates} to the timers that they name. */
final class Rates {
    private record Rate(double hz, Mirror mirror) {}

    private final Map<TypeElement, Rate> rates = new LinkedHashMap<>();
    private final Set<TypeElement> applied = new HashSet<>();
    private final Consumer<Problem> problems;

    Rates(Mirror schedule, Consumer<Problem> problems) {
        this.problems = problems;
        for (Mirror mirror : schedule.annotations("rates")) {
            for (TypeElement target : mirror.types("of", problems)) {
                if (rates.putIfAbsent(target, new Rate(TimerReader.hz(mirror, problems), mirror)) != null) {
                    problems.accept(mirror.problem(
                            Tag.CONFLICT, "gives " + Symbols.name(target) + " a second rate.", "Remove one."));
                }
            }
        }
    }

    /** The timer of a phase, or of a system of this class, at the schedule's rate. */
    @Nullable
    Timer apply(TypeElement target, @Nullable Timer timer) {
        Rate rate = rates.get(target);
        if (rate == null || timer == null) {
            return timer;
        }
        applied.add(target);
        return timer.at(rate.hz());
    }

    void reportUnused() {
        rates.forEach((target, rate) -> {
            if (!applied.contains(target)) {
                problems.accept(rate.mirror()
                        .problem(
                                Tag.UNKNOWN_TARGET,
                                "names " + Symbols.name(target)
                                        + ", which has no fixed step or interval in this schedule.",
                                "Give it @FixedStep or @Every and list it, or remove the rate."));
            }
        });
    }
}
