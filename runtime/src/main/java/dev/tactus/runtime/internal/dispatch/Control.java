package dev.tactus.runtime.internal.dispatch;

/** What a phase or system can have that users change or ask about by its class. */
public enum Control {
    TOGGLE("@Toggle"),
    TIMER("@FixedStep or @Every"),
    FIXED_STEP("@FixedStep");

    final String annotation;

    Control(String annotation) {
        this.annotation = annotation;
    }
}
