package dev.tactus.runtime.internal.plan;

import org.jspecify.annotations.Nullable;

/** A plan that is built when first needed, since building it loads every phase's class. */
public abstract class LazyPlan {
    /** Volatile, since a parallel system may ask too. Two that race build equal plans. */
    private volatile @Nullable CompiledPlan plan;

    protected abstract CompiledPlan describe();

    public final CompiledPlan get() {
        CompiledPlan known = plan;
        if (known == null) {
            known = describe();
            plan = known;
        }
        return known;
    }
}
