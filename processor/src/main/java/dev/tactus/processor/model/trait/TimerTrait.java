package dev.tactus.processor.model.trait;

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
        return List.of(timer.caption());
    }

    @Override
    public String digest() {
        return timer.digest();
    }
}
