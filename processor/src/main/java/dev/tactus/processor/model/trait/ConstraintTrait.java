package dev.tactus.processor.model.trait;

import java.util.List;

/** Each {@code @After} and {@code @Before}. */
public record ConstraintTrait(List<Constraint> constraints) implements Trait.Additive {
    @Override
    public Trait over(Trait farther) {
        return new ConstraintTrait(Trait.Additive.join(((ConstraintTrait) farther).constraints, constraints));
    }
}
