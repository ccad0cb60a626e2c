package dev.tactus.runtime.internal.dispatch;

import dev.tactus.runtime.internal.time.FixedStep;
import dev.tactus.runtime.internal.time.Ticks;
import dev.tactus.runtime.internal.time.Timer;
import dev.tactus.runtime.internal.toggles.Switch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sets and reads the toggles and timers that a call names by class and method. A null method means the whole class. */
final class Controls {
    private Controls() {}

    static void setInterval(Parts parts, Class<?> target, @Nullable String method, double seconds) {
        Ticks.ofInterval(seconds);
        List<Timer> timers = parts.find(Control.TIMER, target, method);
        for (int i = 0; i < timers.size(); i++) {
            timers.get(i).setPeriod(seconds);
        }
    }

    static void resetTimer(Parts parts, Class<?> target, @Nullable String method) {
        List<Timer> timers = parts.find(Control.TIMER, target, method);
        for (int i = 0; i < timers.size(); i++) {
            timers.get(i).restart();
        }
    }

    static long droppedSteps(Parts parts, Class<?> target) {
        List<FixedStep> steps = parts.stepsOf(target);
        long sum = 0;
        for (int i = 0; i < steps.size(); i++) {
            sum += steps.get(i).dropped();
        }
        return sum;
    }

    static void setEnabled(Parts parts, Class<?> target, @Nullable String method, boolean on) {
        List<Switch> toggles = parts.find(Control.TOGGLE, target, method);
        for (int i = 0; i < toggles.size(); i++) {
            toggles.get(i).set(on);
        }
    }

    static boolean isEnabled(Parts parts, Class<?> target, @Nullable String method) {
        List<Switch> toggles = parts.find(Control.TOGGLE, target, method);
        for (int i = 0; i < toggles.size(); i++) {
            if (!toggles.get(i).isOn()) {
                return false;
            }
        }
        return !toggles.isEmpty();
    }
}
