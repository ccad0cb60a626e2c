package dev.tactus.processor.read;

import dev.tactus.Every;
import dev.tactus.FixedStep;
import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Tag;
import dev.tactus.processor.model.Timer;
import java.util.Optional;
import java.util.function.Consumer;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** Reads {@code @FixedStep} and {@code @Every}, and refuses the values that the runtime's clock could not hold. */
final class TimerReader {
    private TimerReader() {}

    static @Nullable Timer read(Element element, Consumer<Problem> problems) {
        Optional<Mirror> step = Mirror.find(element, FixedStep.class);
        Optional<Mirror> every = Mirror.find(element, Every.class);
        if (step.isPresent() && every.isPresent()) {
            problems.accept(every.get()
                    .problem(
                            Tag.CONFLICT,
                            "gives it a second timer, beside its @FixedStep.",
                            "Keep one, or put the other on a phase around it."));
        }
        return step.map(mirror -> fixedStep(mirror, problems))
                .or(() -> every.map(mirror -> interval(mirror, problems)))
                .orElse(null);
    }

    static Site siteOf(Element element) {
        return Mirror.find(element, FixedStep.class)
                .or(() -> Mirror.find(element, Every.class))
                .map(Mirror::site)
                .orElse(Site.NONE);
    }

    private static Timer fixedStep(Mirror mirror, Consumer<Problem> problems) {
        int maxSteps = mirror.number("maxSteps").intValue();
        if (maxSteps < 0) {
            problems.accept(mirror.problem(
                    Tag.INVALID_VALUE, "has maxSteps = " + maxSteps + ".", "Give 1 or more, or leave it out."));
        }
        return new Timer.FixedStep(hz(mirror, problems), maxSteps);
    }

    static double hz(Mirror mirror, Consumer<Problem> problems) {
        double hz = mirror.number("hz").doubleValue();
        if (!isInterval(1 / hz)) {
            problems.accept(mirror.problem(
                    Tag.INVALID_VALUE, "has hz = " + hz + ".", "Give a rate from 1e-10 to 705,600,000."));
        }
        return hz;
    }

    private static Timer interval(Mirror mirror, Consumer<Problem> problems) {
        double seconds = mirror.number("seconds").doubleValue();
        int frames = mirror.number("frames").intValue();
        if (mirror.has("seconds") == mirror.has("frames")) {
            problems.accept(mirror.problem(
                    Tag.INVALID_VALUE,
                    mirror.has("seconds") ? "has both seconds and frames." : "has no interval.",
                    "Give either seconds or frames."));
        } else if (mirror.has("frames") && frames < 1) {
            problems.accept(mirror.problem(Tag.INVALID_VALUE, "has frames = " + frames + ".", "Give 1 or more."));
        } else if (mirror.has("seconds") && !isInterval(seconds)) {
            problems.accept(mirror.problem(
                    Tag.INVALID_VALUE,
                    "has seconds = " + seconds + ".",
                    "Give an interval from 1/705,600,000 to 1e10."));
        }
        return mirror.has("frames")
                ? new Timer.Frames(frames, mirror.flag("immediately"))
                : new Timer.Seconds(seconds, mirror.flag("immediately"));
    }

    private static boolean isInterval(double seconds) {
        return seconds >= 1.0 / Timer.TICKS_PER_SECOND && seconds * Timer.TICKS_PER_SECOND < 0x1p63;
    }
}
