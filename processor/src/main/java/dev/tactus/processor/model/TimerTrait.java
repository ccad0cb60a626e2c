package dev.tactus.processor.model;

import java.util.List;

/** {@code @FixedStep} or {@code @Every}. */
public record TimerTrait(Timer timer, Site site) implements Trait {
    @Override
    public boolean contradicts(Trait other) {
        return !timer.equals(((TimerTrait) other).timer);
    }

    @Override
    public List<String> timingCaptions() {
        if (timer instanceof Timer.FixedStep step) {
            return List.of(Captions.number(step.hz()) + " Hz"
                    + (step.maxSteps() == 0 ? "" : " up to " + count(step.maxSteps(), "step")));
        }
        if (timer instanceof Timer.Seconds interval) {
            return every(Captions.number(interval.seconds()) + " s", interval.immediately());
        }
        Timer.Frames interval = (Timer.Frames) timer;
        return every(count(interval.frames(), "frame"), interval.immediately());
    }

    private static List<String> every(String interval, boolean immediately) {
        return List.of((immediately ? "at once and every " : "every ") + interval);
    }

    private static String count(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    @Override
    public String digest() {
        if (timer instanceof Timer.FixedStep step) {
            return "step " + ticks(1 / step.hz()) + " " + step.maxSteps();
        }
        if (timer instanceof Timer.Seconds interval) {
            return "every " + ticks(interval.seconds()) + " " + interval.immediately();
        }
        Timer.Frames interval = (Timer.Frames) timer;
        return "frames " + interval.frames() + " " + interval.immediately();
    }

    private static long ticks(double seconds) {
        return Math.round(seconds * Timer.TICKS_PER_SECOND);
    }
}
