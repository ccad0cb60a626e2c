package dev.tactus.processor.model.trait;

import dev.tactus.processor.model.Captions;
import dev.tactus.processor.model.Site;
import java.util.List;

/** {@code @Budget}. Of {@code members} and {@code seconds}, the one that is not given is 0. */
public record BudgetTrait(int members, double seconds, Site site) implements Trait {
    @Override
    public boolean contradicts(Trait other) {
        return !digest().equals(other.digest());
    }

    @Override
    public List<String> timingCaptions() {
        return List.of("budget " + (members > 0 ? Captions.count(members, "member") : Captions.number(seconds) + " s"));
    }

    @Override
    public String digest() {
        return "budget " + members + " " + Timer.ticks(seconds);
    }
}
