package dev.tactus.processor.model.trait;

import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.EventType;
import dev.tactus.processor.model.Site;
import java.util.List;

/** Each {@code @RunIf} and {@code @SkipIf}. */
public record ConditionTrait(List<Condition> conditions) implements Trait.Additive {
    /** A {@code @RunIf}, which runs on true, or a {@code @SkipIf}. */
    public record Condition(Call call, boolean runsOn, Site site) {}

    @Override
    public Trait over(Trait farther) {
        return new ConditionTrait(Trait.Additive.join(((ConditionTrait) farther).conditions, conditions));
    }

    @Override
    public List<String> gateCaptions() {
        return conditions.stream()
                .map(condition -> (condition.runsOn() ? "if " : "unless ")
                        + condition.call().name())
                .toList();
    }

    @Override
    public Trait withEvent(EventType event) {
        return new ConditionTrait(conditions.stream()
                .map(each -> new Condition(each.call().askedOf(event).withEvent(event), each.runsOn(), each.site()))
                .toList());
    }
}
