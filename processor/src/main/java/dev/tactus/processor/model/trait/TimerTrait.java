package dev.tactus.processor.model.trait;

import dev.tactus.processor.model.Captions;
import dev.tactus.processor.model.Site;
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
                    + (step.maxSteps() == 0 ? "" : " up to " + Captions.count(step.maxSteps(), "step")));
        }
        if (timer instanceof Timer.Seconds interval) {
            return every(Captions.number(interval.seconds()) + " s", interval.immediately(), interval.offset());
        }
        Timer.Frames interval = (Timer.Frames) timer;
        return every(Captions.count(interval.frames(), "frame"), interval.immediately(), interval.offset());
    }

    private static List<String> every(String interval, boolean immediately, double offset) {
        return List.of((immediately ? "at once and every " : "every ")
                + interval
                + (offset == 0 ? "" : " offset " + Captions.number(offset)));
    }

    @Override
    public String digest() {
        if (timer instanceof Timer.FixedStep step) {
            return "step " + Timer.ticks(1 / step.hz()) + " " + step.maxSteps();
        }
        if (timer instanceof Timer.Seconds interval) {
            return "every " + Timer.ticks(interval.seconds()) + " " + interval.immediately()
                    + offset(Timer.ticks(interval.offset()));
        }
        Timer.Frames interval = (Timer.Frames) timer;
        return "frames " + interval.frames() + " " + interval.immediately() + offset(interval.offset());
    }

    private static String offset(long amount) {
        return amount == 0 ? "" : " offset " + amount;
    }
}
