package dev.tactus.processor.model;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.trait.ConditionTrait;
import dev.tactus.processor.model.trait.Traits;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A phase. {@code pipeline} is the children that it lists, and {@code pipelineSite} is where it does. */
public record PhaseNode(
        ClassName type, boolean isAccessible, List<ClassName> pipeline, Site pipelineSite, Traits traits, Site site)
        implements Member, Parent {
    @Override
    public String id() {
        return type.canonicalName();
    }

    @Override
    public String name() {
        return Wording.name(type);
    }

    @Override
    public Stream<Call> calls() {
        return traits.conditions().stream().map(ConditionTrait.Condition::call);
    }

    @Override
    public PhaseNode withEvent(EventType event) {
        return new PhaseNode(type, isAccessible, pipeline, pipelineSite, traits.withEvent(event), site);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PhaseNode phase && id().equals(phase.id());
    }

    @Override
    public int hashCode() {
        return id().hashCode();
    }

    @Override
    public String toString() {
        return name();
    }
}
