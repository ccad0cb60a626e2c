package dev.tactus.processor.read;

import dev.tactus.processor.model.Trait;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import java.util.List;
import java.util.stream.Stream;

/** Conditions whose parameters have no values yet. Each schedule makes a {@code ConditionTrait} of them. */
record Questions(List<Question> all) implements Trait.Additive {
    /**
     * One condition.
     *
     * @param owner the class that it is called on
     * @param heir a class that it may be called through instead, if the dispatcher cannot name the owner
     */
    record Question(SourceClass owner, SourceClass heir, SourceFunction method, boolean runsOn, Mirror mirror) {}

    @Override
    public Trait over(Trait farther) {
        List<Question> far = ((Questions) farther).all;
        return new Questions(Stream.concat(
                        far.stream(),
                        all.stream()
                                .filter(near -> far.stream()
                                        .noneMatch(other -> other.mirror().equals(near.mirror()))))
                .toList());
    }
}
