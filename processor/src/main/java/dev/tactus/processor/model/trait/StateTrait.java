package dev.tactus.processor.model.trait;

import static java.util.stream.Collectors.joining;

import dev.tactus.processor.model.Wording;
import java.util.List;

/** Each {@code @InState}. */
public record StateTrait(List<Gates.AnyState> inStates) implements Trait.Additive {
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
