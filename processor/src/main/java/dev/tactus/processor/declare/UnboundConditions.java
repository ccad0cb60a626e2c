package dev.tactus.processor.declare;

import dev.tactus.processor.model.trait.Trait;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import java.util.List;
import java.util.stream.Stream;

/** Conditions whose parameters have no values yet. Each schedule makes a {@code ConditionTrait} of them. */
public record UnboundConditions(List<Condition> all) implements Trait.Additive {
    /**
     * One condition.
     *
     * @param owner the class that it is called on
     * @param heir a class that it may be called through instead, if the dispatcher cannot name the owner
     */
    public record Condition(
            SourceClass owner, SourceClass heir, SourceFunction method, boolean runsOn, Mirror mirror) {}

    @Override
    public Trait over(Trait farther) {
        List<Condition> far = ((UnboundConditions) farther).all;
        return new UnboundConditions(Stream.concat(
                        far.stream(),
                        all.stream()
                                .filter(near -> far.stream()
                                        .noneMatch(other -> other.mirror().equals(near.mirror()))))
                .toList());
    }
}
