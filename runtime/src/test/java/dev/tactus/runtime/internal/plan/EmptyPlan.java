package dev.tactus.runtime.internal.plan;

/** Stands in for a dispatcher's plan where a part of the runtime is tested alone. */
public final class EmptyPlan extends LazyPlan {
    @Override
    protected CompiledPlan describe() {
        return new CompiledPlan("");
    }
}
