package dev.tactus.runtime.internal;

import dev.tactus.ErrorPolicy;
import dev.tactus.PhaseType;
import dev.tactus.runtime.Callback;
import dev.tactus.runtime.Connection;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.ErrorHandler;
import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.GameClock;
import dev.tactus.runtime.Plan;
import dev.tactus.runtime.internal.flow.Failures;
import dev.tactus.runtime.internal.flow.OpenPhases;
import dev.tactus.runtime.internal.flow.Toggles;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The base of every generated dispatcher: it hands each control of {@link Dispatcher} to the part that has it. */
public abstract class AbstractDispatcher extends FrameDriver implements Dispatcher {
    private final ErrorPolicy policy;

    // Made on first use, so that a plain schedule does not load their classes.
    private @Nullable Toggles toggles;
    private @Nullable Failures failures;
    private @Nullable OpenPhases openPhases;

    protected AbstractDispatcher() {
        this(ErrorPolicy.PROPAGATE);
    }

    protected AbstractDispatcher(ErrorPolicy policy) {
        this.policy = policy;
    }

    /** Sets the field of the toggle that was added as number {@code index}. */
    protected void setToggle(int index, boolean on) {}

    protected final Toggles toggles() {
        if (toggles == null) {
            toggles = new Toggles(lazyPlan, new Toggles.Fields() {
                @Override
                public void setToggle(int index, boolean on) {
                    AbstractDispatcher.this.setToggle(index, on);
                }
            });
        }
        return toggles;
    }

    protected final Failures failures() {
        if (failures == null) {
            failures = new Failures(policy, toggles());
        }
        return failures;
    }

    protected final OpenPhases openPhases() {
        if (openPhases == null) {
            openPhases = new OpenPhases(failures());
        }
        return openPhases;
    }

    @Override
    public final Plan plan() {
        return lazyPlan.get();
    }

    @Override
    public final GameClock clock() {
        return gameTime;
    }

    @Override
    public final FrameTime time() {
        return realTime;
    }

    @Override
    public final void setInterval(Class<?> target, double seconds) {
        requireOpen("setInterval");
        clocks.timers().setInterval(target, null, seconds);
    }

    @Override
    public final void setInterval(Class<?> target, String method, double seconds) {
        requireOpen("setInterval");
        clocks.timers().setInterval(target, named(method), seconds);
    }

    @Override
    public final long droppedSteps(Class<?> target) {
        return clocks.timers().droppedSteps(target);
    }

    @Override
    public final void setEnabled(Class<?> target, boolean on) {
        requireOpen("setEnabled");
        toggles().set(target, null, on);
    }

    @Override
    public final void setEnabled(Class<?> target, String method, boolean on) {
        requireOpen("setEnabled");
        toggles().set(target, named(method), on);
    }

    @Override
    public final boolean isEnabled(Class<?> target) {
        return toggles().isOn(target, null);
    }

    @Override
    public final boolean isEnabled(Class<?> target, String method) {
        return toggles().isOn(target, named(method));
    }

    @Override
    public final void setState(Class<?> state) {
        requireOpen("setState");
        states().request(state);
    }

    @Override
    public final boolean inState(Class<?> state) {
        return states().isIn(state);
    }

    @Override
    public final void bind(Class<? extends PhaseType> phase, String name, int priority, Callback callback) {
        requireOpen("bind");
        openPhases().bind(phase, name, priority, callback);
    }

    @Override
    public final boolean unbind(String name) {
        return openPhases().unbind(name);
    }

    @Override
    public final Connection connect(Class<? extends PhaseType> phase, Callback callback) {
        requireOpen("connect");
        return openPhases().connect(phase, callback);
    }

    @Override
    public final void setErrorHandler(ErrorHandler handler) {
        requireOpen("setErrorHandler");
        failures().setHandler(handler);
    }

    private static String named(String method) {
        return Objects.requireNonNull(method, "The method's name is null. Leave it out to mean the whole class.");
    }
}
