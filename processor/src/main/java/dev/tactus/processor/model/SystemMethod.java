package dev.tactus.processor.model;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.trait.BudgetTrait;
import dev.tactus.processor.model.trait.ConditionTrait;
import dev.tactus.processor.model.trait.Timer;
import dev.tactus.processor.model.trait.Traits;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A system.
 *
 * @param labels its class and all of that class's supertypes, any of which a constraint may name
 * @param modeSite the annotation that gave the mode
 */
public record SystemMethod(
        String id,
        Call call,
        boolean isAccessible,
        Set<ClassName> labels,
        Mode mode,
        Site modeSite,
        Traits traits,
        Site site)
        implements Member {
    /** Which thread runs a system. */
    public enum Mode {
        SERIAL,
        PARALLEL,
        SYNCHRONIZE,
        OVERLAPPED;

        public boolean isOffThread() {
            return this == PARALLEL || this == OVERLAPPED;
        }
    }

    @Override
    public String name() {
        return call.name();
    }

    @Override
    public ClassName type() {
        return call.owner();
    }

    @Override
    public Stream<Call> calls() {
        return Stream.concat(traits.conditions().stream().map(ConditionTrait.Condition::call), Stream.of(call));
    }

    @Override
    public @Nullable ClassName queuedEvent() {
        return traits.place().queuedEvent();
    }

    /** The engine's system, if this is the method of it that the engine would call. */
    public Optional<Value.Hosted> hostedEntry() {
        return call.receiver() instanceof Value.Hosted hosted && hosted.entry().equals(call.method())
                ? Optional.of(hosted)
                : Optional.empty();
    }

    public boolean walksPopulation() {
        return call.forEach()
                .filter(argument -> ((Value.Each) argument.value()).holder().kind() == Holder.Kind.POPULATION)
                .isPresent();
    }

    /** Whether a budget has something to cap in it. A parameter that lacks its value may be a population. */
    public boolean mayBeCapped() {
        return queuedEvent() != null || walksPopulation() || Reach.of(call).hasMissing();
    }

    public boolean readsWallClock() {
        BudgetTrait budget = traits.budget();
        return budget != null && budget.seconds() > 0 && mayBeCapped();
    }

    /** Its budget, if that caps the events of its queue. A handler that walks a population caps the members. */
    public @Nullable BudgetTrait queueBudget() {
        return queuedEvent() == null || walksPopulation() ? null : traits.budget();
    }

    /** Whether it may leave the calling thread. */
    public boolean isOffThread() {
        return mode.isOffThread();
    }

    /** Whether it may run several times in one pass. */
    public boolean repeats() {
        return queuedEvent() != null || traits.timer() instanceof Timer.FixedStep;
    }

    @Override
    public SystemMethod withEvent(EventType event) {
        return with(call.withEvent(event), traits.withEvent(event));
    }

    /** This system as the handler of a queue. Its conditions are asked once a pass, so they see no such event. */
    public SystemMethod withQueuedEvent(EventType event) {
        return with(call.withEvent(event), traits);
    }

    private SystemMethod with(Call newCall, Traits newTraits) {
        return new SystemMethod(id, newCall, isAccessible, labels, mode, modeSite, newTraits, site);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SystemMethod system && id.equals(system.id);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    @Override
    public String toString() {
        return name();
    }
}
