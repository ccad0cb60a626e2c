package dev.tactus.processor.declare;

import dev.tactus.FixedStep;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.model.trait.BudgetTrait;
import dev.tactus.processor.model.trait.Timer;
import dev.tactus.processor.model.trait.TimerTrait;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads {@code @FixedStep}, {@code @Every} and {@code @Budget}, and refuses values that the clock could not hold. */
public final class TimerReader {
    private TimerReader() {}

    /** {@code given} has a {@code @FixedStep}, an {@code @Every}, or both in that order. */
    static TimerTrait read(List<Mirror> given, Problems problems) {
        if (given.size() > 1) {
            problems.accept(given.get(1)
                    .problem(Tag.CONFLICT)
                    .cause("gives it a second timer, beside its @FixedStep.")
                    .fix("Keep one, or put the other on a phase around it."));
        }
        Mirror mirror = given.get(0);
        return new TimerTrait(
                mirror.is(FixedStep.class) ? fixedStep(mirror, problems) : interval(mirror, problems), mirror.site());
    }

    private static Timer fixedStep(Mirror mirror, Problems problems) {
        int maxSteps = mirror.number("maxSteps").intValue();
        if (maxSteps < 0) {
            problems.accept(mirror.invalid("has maxSteps = " + maxSteps + ".", "Give 1 or more, or leave it out."));
        }
        return new Timer.FixedStep(hz(mirror, problems), maxSteps);
    }

    public static double hz(Mirror mirror, Problems problems) {
        double hz = mirror.number("hz").doubleValue();
        if (!isInterval(1 / hz)) {
            problems.accept(mirror.invalid("has hz = " + hz + ".", "Give a rate from 1e-10 to 705,600,000."));
        }
        return hz;
    }

    private static Timer interval(Mirror mirror, Problems problems) {
        double seconds = mirror.number("seconds").doubleValue();
        int frames = mirror.number("frames").intValue();
        if (mirror.has("seconds") == mirror.has("frames")) {
            problems.accept(mirror.invalid(
                    mirror.has("seconds") ? "has both seconds and frames." : "has no interval.",
                    "Give either seconds or frames."));
        } else if (mirror.has("frames") && frames < 1) {
            problems.accept(mirror.invalid("has frames = " + frames + ".", "Give 1 or more."));
        } else if (mirror.has("seconds") && !isInterval(seconds)) {
            problems.accept(
                    mirror.invalid("has seconds = " + seconds + ".", "Give an interval from 1/705,600,000 to 1e10."));
        }
        double offset = mirror.number("offset").doubleValue();
        boolean inFrames = mirror.has("frames");
        if (inFrames ? offset < 0 || offset != (int) offset : !(offset >= 0 && offset <= 1e10)) {
            problems.accept(mirror.invalid(
                    "has offset = " + offset + ".",
                    inFrames ? "Give a whole number of frames, 0 or more." : "Give a time from 0 to 1e10."));
        }
        return new Timer.Interval(inFrames ? frames : seconds, inFrames, mirror.flag("immediately"), offset);
    }

    private static boolean isInterval(double seconds) {
        return seconds >= 1.0 / Timer.TICKS_PER_SECOND && seconds * Timer.TICKS_PER_SECOND < 0x1p63;
    }

    static @Nullable BudgetTrait budget(Mirror mirror, Problems problems) {
        int members = mirror.number("members").intValue();
        double seconds = mirror.number("seconds").doubleValue();
        if (mirror.has("members") == mirror.has("seconds")) {
            String cause = mirror.has("members") ? "has both members and seconds." : "has no limit.";
            problems.accept(mirror.invalid(cause, "Give either members or seconds."));
        } else if (mirror.has("members") && members < 1) {
            problems.accept(mirror.invalid("has members = " + members + ".", "Give 1 or more."));
        } else if (mirror.has("seconds") && !(seconds >= 1e-9 && seconds <= 1e9)) {
            problems.accept(mirror.invalid("has seconds = " + seconds + ".", "Give a time from 1e-9 to 1e9."));
        } else {
            return new BudgetTrait(members, seconds, mirror.site());
        }
        return null;
    }
}
