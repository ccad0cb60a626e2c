package dev.tactus.runtime.internal.dispatch;

import dev.tactus.PhaseType;
import dev.tactus.runtime.Callback;
import dev.tactus.runtime.Connection;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.ErrorHandler;
import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.GameClock;
import dev.tactus.runtime.Plan;
import dev.tactus.runtime.Subscriber;
import dev.tactus.runtime.internal.Throwables;
import dev.tactus.runtime.internal.events.Inbox;
import dev.tactus.runtime.internal.time.Clock;
import dev.tactus.runtime.internal.time.EventTime;
import dev.tactus.runtime.internal.time.GameTime;
import dev.tactus.runtime.internal.time.Ticks;
import dev.tactus.runtime.internal.turn.ThreadGuard;
import java.util.Objects;

/** The base of every generated dispatcher: it hands each call of the game to the part that has it. */
@SuppressWarnings("this-escape") // The builder only keeps the reference.
public abstract class AbstractDispatcher extends CompiledSchedule implements Dispatcher {
    protected final DispatcherBuilder builder = new DispatcherBuilder(this);
    protected final Clock realTime = builder.clocks.real;
    protected final GameTime gameTime = builder.clocks.game;
    protected final EventTime eventTime = builder.eventTime;

    final Lifecycle lifecycle = builder.lifecycle;
    private final TogglesAndTimers controls = new TogglesAndTimers(builder.finder, lifecycle);
    private final GameClock clock = new ClockControls(gameTime, builder.calls.guard);

    protected AbstractDispatcher() {}

    /** Returns an event that no compiler has checked, if the schedule has its type. */
    protected static Object known(Object event, boolean isEvent) {
        if (!isEvent) {
            Class<?> type = Objects.requireNonNull(event, "The event is null.").getClass();
            throw new IllegalArgumentException(type.getName()
                    + " is no event of this schedule. Give it a handler, or list it in the events of @Schedule.");
        }
        return event;
    }

    /** Begins a {@code fire}, whose handlers the generated class calls itself so that the JIT can inline them. */
    protected final void beginFire(Object event) {
        builder.events().beginFire(event, EventTime.NOT_GIVEN);
    }

    /** Runs the handlers of an event that has been fired, and then its subscribers. */
    protected final void publish(Object event) {
        builder.events().publish(event);
    }

    protected final void endFire() {
        lifecycle.leave(CallKind.FIRE, null);
    }

    /** Ends a {@code fire} that threw, and throws on. */
    protected final RuntimeException abortFire(Throwable thrown) {
        lifecycle.leave(CallKind.FIRE, thrown);
        return unchecked("A system", thrown);
    }

    protected final void fireWithDt(Object event, double dt) {
        Ticks.of(dt, "dt");
        if (builder.events().posts.inbox.dropsEvents()) {
            return;
        }
        builder.events().beginFire(event, dt);
        try {
            publish(event);
        } catch (Throwable e) {
            throw abortFire(e);
        }
        endFire();
    }

    protected final void postEvent(Object event) {
        builder.events().posts.post(event, Inbox.AT_ONCE);
    }

    protected final void postEventAfter(double seconds, Object event) {
        builder.events().posts.post(event, Ticks.of(seconds, "The delay"));
    }

    /** Returns what carries a system's exception out: itself, unless it is checked. */
    protected static RuntimeException unchecked(String system, Throwable thrown) {
        return Throwables.unchecked(system, thrown);
    }

    @Override
    public final void frame(double dt) {
        lifecycle.runFrame(Frames.Extent.WHOLE, dt);
    }

    @Override
    public final void beginFrame(double dt) {
        lifecycle.runFrame(Frames.Extent.BEGINNING, dt);
    }

    @Override
    public final void runAll(double dt) {
        lifecycle.runFrame(Frames.Extent.WITH_EVENT_PHASES, dt);
    }

    @Override
    public final void run(Class<? extends PhaseType> phase) {
        lifecycle.run(CallKind.FRAME, "run", builder.frames.phaseRunner, phase);
    }

    @Override
    public final void afterFrame(Runnable action) {
        lifecycle.afterFrame(action);
    }

    @Override
    public final Plan plan() {
        return loadOutline();
    }

    @Override
    public final GameClock clock() {
        return clock;
    }

    @Override
    public final FrameTime time() {
        return realTime;
    }

    @Override
    public final void setInterval(Class<?> target, double seconds) {
        controls.setInterval(target, null, seconds);
    }

    @Override
    public final void setInterval(Class<?> target, String method, double seconds) {
        controls.setInterval(target, given(method), seconds);
    }

    @Override
    public final void resetTimer(Class<?> target) {
        controls.resetTimer(target, null);
    }

    @Override
    public final void resetTimer(Class<?> target, String method) {
        controls.resetTimer(target, given(method));
    }

    @Override
    public final long droppedSteps(Class<?> target) {
        return controls.droppedSteps(target);
    }

    @Override
    public final void setEnabled(Class<?> target, boolean on) {
        controls.setEnabled(target, null, on);
    }

    @Override
    public final void setEnabled(Class<?> target, String method, boolean on) {
        controls.setEnabled(target, given(method), on);
    }

    @Override
    public final boolean isEnabled(Class<?> target) {
        return controls.isEnabled(target, null);
    }

    @Override
    public final boolean isEnabled(Class<?> target, String method) {
        return controls.isEnabled(target, given(method));
    }

    private static String given(String method) {
        return Objects.requireNonNull(method, "The method's name is null. Leave it out to mean the whole class.");
    }

    @Override
    public final void setState(Class<?> state) {
        requestState("setState", state, false);
    }

    @Override
    public final void restartState(Class<?> state) {
        requestState("restartState", state, true);
    }

    private void requestState(String call, Class<?> state, boolean restart) {
        lifecycle.hold(CallKind.COMMAND, call);
        try {
            if (builder.machinesOf(state).request(state, restart)) {
                builder.clocks.endFixedSteps();
            }
        } finally {
            lifecycle.release();
        }
    }

    @Override
    public final boolean inState(Class<?> state) {
        return builder.machinesOf(state).isIn(state);
    }

    @Override
    public final void bind(Class<? extends PhaseType> phase, String name, int priority, Callback callback) {
        lifecycle.command("bind", () -> builder.openPhases().bind(phase, name, priority, callback));
    }

    /** Unlike other commands it works once the dispatcher is closed, as disconnecting does. */
    @Override
    public final boolean unbind(String name) {
        builder.calls.guard.enter(ThreadGuard.Purpose.COMMAND, "call", "unbind");
        try {
            return builder.openPhases().unbind(name);
        } finally {
            lifecycle.release();
        }
    }

    @Override
    public final Connection connect(Class<? extends PhaseType> phase, Callback callback) {
        lifecycle.hold(CallKind.COMMAND, "connect");
        try {
            return builder.openPhases().connect(phase, callback);
        } finally {
            lifecycle.release();
        }
    }

    @Override
    public final <E> Connection subscribe(Class<E> event, Subscriber<? super E> subscriber) {
        lifecycle.hold(CallKind.COMMAND, "subscribe");
        try {
            return builder.openEvents().subscribe(event, subscriber);
        } finally {
            lifecycle.release();
        }
    }

    @Override
    public final void setErrorHandler(ErrorHandler handler) {
        lifecycle.command("setErrorHandler", () -> builder.calls.errors.setHandler(handler));
    }

    @Override
    public final void close() {
        lifecycle.close();
    }
}
