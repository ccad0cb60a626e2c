package dev.tactus.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Trigger;
import dev.tactus.processor.model.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A member with the group and the phases that it is in, outermost first. */
record Position(Member member, Trigger group, List<PhaseNode> ancestors) {
    /** The event that queues up for it. */
    @Nullable
    ClassName queuedEvent() {
        return member instanceof SystemMethod system ? system.queuedEvent() : null;
    }

    /** The event that it handles, at once or from a queue. */
    CodeBlock eventOrNull(Scope scope) {
        return group.event() != null || queuedEvent() != null ? scope.code(Value.Given.EVENT) : Code.NULL;
    }

    /** Whether it may be reached again before it returns. */
    boolean isReentrant() {
        return group.event() != null;
    }

    boolean isBeneathTimer() {
        return ancestors.stream().anyMatch(phase -> phase.traits().timer() != null);
    }
}
