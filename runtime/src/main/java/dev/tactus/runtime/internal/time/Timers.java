package dev.tactus.runtime.internal.time;

import dev.tactus.runtime.internal.plan.Control;
import dev.tactus.runtime.internal.plan.LazyPlan;
import dev.tactus.runtime.internal.plan.Targets;
import dev.tactus.runtime.internal.ticks.Ticks;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fixed steps and intervals of one dispatcher, by the phase or class that users name them with. */
public final class Timers {
    private final Targets<Timer> all;
    private final Targets<FixedStepTimer> fixed;
    private final List<FixedStepTimer> fixedPhases = new ArrayList<>();
    private final List<FixedStepTimer> fixedSystems = new ArrayList<>();

    Timers(LazyPlan plan) {
        all = new Targets<>(Control.TIMER, plan);
        fixed = new Targets<>(Control.FIXED_STEP, plan);
    }

    /** Registers the timer of a phase, whose {@code method} is null, or of a system. */
    public <T extends Timer> T add(Class<?> target, @Nullable String method, T timer) {
        all.add(target, method, timer);
        if (timer instanceof FixedStepTimer) {
            fixed.add(target, method, (FixedStepTimer) timer);
            (method == null ? fixedPhases : fixedSystems).add((FixedStepTimer) timer);
        }
        return timer;
    }

    public void setInterval(Class<?> target, @Nullable String method, double seconds) {
        Ticks.ofInterval(seconds);
        List<Timer> timers = all.find(target, method);
        for (int i = 0; i < timers.size(); i++) {
            timers.get(i).setPeriod(seconds);
        }
    }

    public long droppedSteps(Class<?> target) {
        List<FixedStepTimer> steps = fixed.find(target, null);
        long sum = 0;
        for (int i = 0; i < steps.size(); i++) {
            sum += steps.get(i).dropped();
        }
        return sum;
    }

    float alpha() {
        List<FixedStepTimer> steps = fixedPhases.isEmpty() ? fixedSystems : fixedPhases;
        if (steps.size() > 1) {
            throw new IllegalStateException("This schedule has several fixed steps: " + fixed.names()
                    + ". Say which one with alpha(ThePhase.class).");
        }
        return steps.isEmpty() ? 0 : steps.get(0).unspentShare();
    }

    float alpha(Class<?> target) {
        List<FixedStepTimer> steps = fixed.find(target, null);
        float alpha = steps.isEmpty() ? 0 : steps.get(0).unspentShare();
        for (int i = 1; i < steps.size(); i++) {
            if (steps.get(i).unspentShare() != alpha) {
                throw new IllegalStateException("The systems of " + target.getName()
                        + " have different fixed steps. Put the one that you blend into a @FixedStep phase.");
            }
        }
        return alpha;
    }
}
