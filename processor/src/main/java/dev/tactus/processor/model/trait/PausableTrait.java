package dev.tactus.processor.model.trait;

import java.util.List;

/** {@code @Pausable}. A fingerprint sees it only where a member moves onto the game clock, so it has no digest. */
public record PausableTrait() implements Trait {
    @Override
    public List<String> timingCaptions() {
        return List.of("pausable");
    }
}
