package dev.tactus.runtime.internal.dispatch;

import dev.tactus.runtime.internal.hosts.UnlistedToggles;
import dev.tactus.runtime.internal.time.FixedStep;
import dev.tactus.runtime.internal.time.Ticks;
import dev.tactus.runtime.internal.time.Timer;
import dev.tactus.runtime.internal.toggles.Switch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sets and reads the toggles and timers that a call names by class and method. A null method means the whole class. */
final class TogglesAndTimers {
    private final TargetFinder finder;
    private final Lifecycle lifecycle;

    TogglesAndTimers(TargetFinder finder, Lifecycle lifecycle) {
        this.finder = finder;
        this.lifecycle = lifecycle;
    }

    void setInterval(Class<?> target, @Nullable String method, double seconds) {
        Ticks.ofInterval(seconds);
        List<Timer> timers = finder.find(Control.TIMER, target, method);
        lifecycle.hold(CallKind.COMMAND, "setInterval");
        for (int i = 0; i < timers.size(); i++) {
            timers.get(i).setPeriod(seconds);
        }
        lifecycle.release();
    }

    void resetTimer(Class<?> target, @Nullable String method) {
        List<Timer> timers = finder.find(Control.TIMER, target, method);
        lifecycle.hold(CallKind.COMMAND, "resetTimer");
        for (int i = 0; i < timers.size(); i++) {
            timers.get(i).restart();
        }
        lifecycle.release();
    }

    long droppedSteps(Class<?> target) {
        List<FixedStep> steps = finder.stepsOf(target);
        long sum = 0;
        for (int i = 0; i < steps.size(); i++) {
            sum += steps.get(i).dropped();
        }
        return sum;
    }

    void setEnabled(Class<?> target, @Nullable String method, boolean on) {
        UnlistedToggles unlisted = unlistedFor(target, method);
        if (unlisted != null) {
            lifecycle.hold(CallKind.COMMAND, "setEnabled");
            try {
                if (unlisted.set(target, on)) {
                    return;
                }
            } finally {
                lifecycle.release();
            }
        }
        List<Switch> toggles = finder.find(Control.TOGGLE, target, method);
        lifecycle.hold(CallKind.COMMAND, "setEnabled");
        for (int i = 0; i < toggles.size(); i++) {
            toggles.get(i).set(on);
        }
        lifecycle.release();
    }

    boolean isEnabled(Class<?> target, @Nullable String method) {
        UnlistedToggles unlisted = unlistedFor(target, method);
        if (unlisted != null && unlisted.exist(target)) {
            return unlisted.areOn(target);
        }
        List<Switch> toggles = finder.find(Control.TOGGLE, target, method);
        for (int i = 0; i < toggles.size(); i++) {
            if (!toggles.get(i).isOn()) {
                return false;
            }
        }
        return !toggles.isEmpty();
    }

    /** A class that the schedule does not know may be that of a host's unlisted system. */
    private @Nullable UnlistedToggles unlistedFor(Class<?> target, @Nullable String method) {
        return finder.unlisted == null || method != null || finder.has(Control.TOGGLE, target) ? null : finder.unlisted;
    }
}
