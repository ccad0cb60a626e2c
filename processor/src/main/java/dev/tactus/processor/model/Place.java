package dev.tactus.processor.model;

import com.palantir.javapoet.ClassName;
import org.jspecify.annotations.Nullable;

/** The phase and the trigger that a declaration names. With both, its events queue up for the phase. */
public record Place(@Nullable ClassName phase, @Nullable Trigger trigger, Site site) {
    public static final Place NONE = new Place(null, null, Site.NONE);

    public boolean isGiven() {
        return phase != null || trigger != null;
    }
}
