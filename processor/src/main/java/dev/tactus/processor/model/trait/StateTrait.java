package dev.tactus.processor.model.trait;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Wording;
import java.util.List;

/** Each {@code @InState}. The machine must be in some state of each. */
public record StateTrait(List<AnyState> inStates) implements Trait.Additive {
    /** One {@code @InState}. */
    public record AnyState(List<ClassName> states, Site site) {}

    @Override
    public Trait over(Trait farther) {
        return new StateTrait(Trait.Additive.join(((StateTrait) farther).inStates, inStates));
    }

    @Override
    public List<String> gateCaptions() {
        return inStates.stream()
                .map(any -> any.states().stream().map(Wording::name).collect(joining(" or ", "in ", "")))
                .toList();
    }
}
