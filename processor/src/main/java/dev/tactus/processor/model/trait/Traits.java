package dev.tactus.processor.model.trait;

import dev.tactus.processor.model.EventType;
import dev.tactus.processor.model.Site;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the annotations of a system or phase say, with those of its supertypes and bundles merged in: one trait of each class. */
public record Traits(List<Trait> all) {
    public static final Traits NONE = new Traits(List.of());

    /** The order of captions and digests, which lock files and fingerprints keep. A trait with neither comes first. */
    private static final List<Class<? extends Trait>> ORDER = List.of(
            PausableTrait.class,
            TimerTrait.class,
            BudgetTrait.class,
            ToggleTrait.class,
            StateTrait.class,
            ConditionTrait.class);

    public <T extends Trait> Optional<T> get(Class<T> kind) {
        for (Trait trait : all) {
            if (kind.isInstance(trait)) {
                return Optional.of(kind.cast(trait));
            }
        }
        return Optional.empty();
    }

    /** Adds the trait of a nearer declaration, by that trait's rule. */
    public Traits with(Trait near) {
        if (all.isEmpty()) {
            return new Traits(List.of(near));
        }
        List<Trait> merged = new ArrayList<>(without(near.getClass()).all);
        merged.add(get(near.getClass()).map(near::over).orElse(near));
        merged.sort(Comparator.comparingInt(trait -> ORDER.indexOf(trait.getClass())));
        return new Traits(List.copyOf(merged));
    }

    public Traits without(Class<? extends Trait> kind) {
        return get(kind).isEmpty()
                ? this
                : new Traits(
                        all.stream().filter(trait -> !kind.isInstance(trait)).toList());
    }

    public Place place() {
        return get(Place.class).orElse(Place.NONE);
    }

    public List<Constraint> constraints() {
        return get(ConstraintTrait.class).map(ConstraintTrait::constraints).orElse(List.of());
    }

    public int priority() {
        return get(PriorityTrait.class).map(PriorityTrait::priority).orElse(0);
    }

    public Optional<ToggleTrait> toggle() {
        return get(ToggleTrait.class);
    }

    public List<StateTrait.AnyState> inStates() {
        return get(StateTrait.class).map(StateTrait::inStates).orElse(List.of());
    }

    public List<ConditionTrait.Condition> conditions() {
        return get(ConditionTrait.class).map(ConditionTrait::conditions).orElse(List.of());
    }

    public boolean pausable() {
        return get(PausableTrait.class).isPresent();
    }

    public @Nullable Timer timer() {
        return get(TimerTrait.class).map(TimerTrait::timer).orElse(null);
    }

    public @Nullable BudgetTrait budget() {
        return get(BudgetTrait.class).orElse(null);
    }

    public Site timerSite() {
        return get(TimerTrait.class).map(TimerTrait::site).orElse(Site.NONE);
    }

    /** What a fingerprint sees of how its member's time is divided, or the empty string. */
    public String digest() {
        String text = "";
        for (Trait trait : all) {
            text = (text + " " + trait.digest()).strip();
        }
        return text;
    }

    public Traits withEvent(EventType event) {
        return new Traits(all.stream().map(trait -> trait.withEvent(event)).toList());
    }
}
