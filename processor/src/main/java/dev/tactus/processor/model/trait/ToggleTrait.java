package dev.tactus.processor.model.trait;

import java.util.List;

/** {@code @Toggle}, and whether it starts on. */
public record ToggleTrait(boolean on) implements Trait {
    @Override
    public List<String> gateCaptions() {
        return List.of(on ? "toggle on" : "toggle off");
    }
}
