package dev.tactus.processor.model;

import com.palantir.javapoet.ClassName;
import org.jspecify.annotations.Nullable;

/** What makes a group run. {@code type} is its event, its state or its top phase. */
public record Trigger(Kind kind, ClassName type) implements Parent {
    public enum Kind {
        FRAME,
        STARTUP,
        SHUTDOWN,
        EVENT,
        ENTER,
        EXIT
    }

    /** Whether its group is one phase, beside which nothing can stand. */
    public boolean isOnePhase() {
        return kind == Kind.FRAME || kind == Kind.STARTUP || kind == Kind.SHUTDOWN;
    }

    public boolean isStateChange() {
        return kind == Kind.ENTER || kind == Kind.EXIT;
    }

    public @Nullable ClassName event() {
        return kind == Kind.EVENT ? type : null;
    }

    @Override
    public String name() {
        return switch (kind) {
            case FRAME -> "the frame";
            case STARTUP -> "start-up";
            case SHUTDOWN -> "shutdown";
            case EVENT -> "the event " + Wording.name(type);
            case ENTER -> "the entry to " + Wording.name(type);
            case EXIT -> "the exit from " + Wording.name(type);
        };
    }
}
