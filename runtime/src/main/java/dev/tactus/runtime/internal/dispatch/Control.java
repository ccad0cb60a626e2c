package dev.tactus.runtime.internal.dispatch;

import dev.tactus.runtime.internal.time.FixedStep;
import dev.tactus.runtime.internal.time.Timer;
import dev.tactus.runtime.internal.toggles.Switch;
import java.util.Map;
import java.util.Objects;

/** What a phase or system can have that users change or ask about by its class. */
public enum Control {
    TOGGLE("@Toggle"),
    TIMER("@FixedStep or @Every"),
    FIXED_STEP("@FixedStep");

    final String annotation;

    Control(String annotation) {
        this.annotation = annotation;
    }

    Targets in(Map<Control, Targets> tables) {
        return Objects.requireNonNull(tables.get(this));
    }

    boolean isOf(Object part) {
        switch (this) {
            case TOGGLE:
                return part instanceof Switch;
            case TIMER:
                return part instanceof Timer;
            default:
                return part instanceof FixedStep;
        }
    }
}
