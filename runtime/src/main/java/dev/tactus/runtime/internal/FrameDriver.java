package dev.tactus.runtime.internal;

import dev.tactus.OnEnter;
import dev.tactus.OnExit;
import dev.tactus.PhaseType;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.internal.events.EventQueues;
import dev.tactus.runtime.internal.events.Inbox;
import dev.tactus.runtime.internal.flow.StateMachine;
import dev.tactus.runtime.internal.flow.StateMachines;
import dev.tactus.runtime.internal.plan.CompiledPlan;
import dev.tactus.runtime.internal.plan.LazyPlan;
import dev.tactus.runtime.internal.ticks.Ticks;
import dev.tactus.runtime.internal.time.Clocks;
import dev.tactus.runtime.internal.time.EventTime;
import dev.tactus.runtime.internal.time.GameTime;
import dev.tactus.runtime.internal.time.RealTime;
import dev.tactus.runtime.internal.time.Timeline;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What happens in a frame and in what order, around the calls that the generated subclass makes. */
public abstract class FrameDriver extends Lifecycle {
    final LazyPlan lazyPlan = new LazyPlan() {
        @Override
        protected CompiledPlan describe() {
            return FrameDriver.this.describe();
        }
    };

    protected final Clocks clocks = new Clocks(lazyPlan);
    protected final RealTime realTime = clocks.real;
    protected final GameTime gameTime = clocks.game;

    // Each stays null in a schedule that does not use it, and is made while the dispatcher is built otherwise.
    private @Nullable EventQueues queues;
    private @Nullable Mail mail;
    private @Nullable StateMachines states;
    private @Nullable StateHandlers stateHandlers;

    private @Nullable EventTime eventTime;

    FrameDriver() {}

    /** Runs the frame's phase. */
    protected void runFrame() {}

    /** Runs a phase under its ancestors. */
    protected void runPhase(Class<?> phase) {}

    /** Runs the phases of each event, without one. */
    protected void runEventPhases() {}

    /** Runs the groups of every event type that this is an instance of. */
    protected void deliver(Object event, Timeline time) {}

    /** Runs the {@link OnExit} group of a state. */
    protected void runExit(Class<?> state) {}

    /** Runs the {@link OnEnter} group of a state. */
    protected void runEnter(Class<?> state) {}

    /** Builds the plan. */
    protected abstract CompiledPlan describe();

    /** See {@link Dispatcher#frame}. */
    public final void frame(double dt) {
        gameTime.checkFrame(dt);
        int token = enterFrame("frame");
        try {
            begin(dt, true);
            runFrame();
        } catch (Throwable e) {
            throw abort(token, e);
        }
        leave(token);
    }

    /** See {@link Dispatcher#beginFrame}. */
    public final void beginFrame(double dt) {
        gameTime.checkFrame(dt);
        int token = enterFrame("beginFrame");
        try {
            begin(dt, false);
        } catch (Throwable e) {
            throw abort(token, e);
        }
        leave(token);
    }

    /** See {@link Dispatcher#runAll}. */
    public final void runAll(double dt) {
        gameTime.checkFrame(dt);
        int token = enterFrame("runAll");
        try {
            begin(dt, true);
            runFrame();
            runEventPhases();
        } catch (Throwable e) {
            throw abort(token, e);
        }
        leave(token);
    }

    /** See {@link Dispatcher#run}. */
    public final void run(Class<? extends PhaseType> phase) {
        int token = enterFrame("run");
        try {
            if (clocks.frame() == 0) {
                throw new IllegalStateException("Cannot call run before any frame has begun. Call beginFrame first.");
            }
            lazyPlan.get().requireRunnable(phase);
            runPhase(phase);
        } catch (Throwable e) {
            throw abort(token, e);
        }
        leave(token);
    }

    /** For a subclass that has a listener. A {@code whole} frame ends with this call, where a host's runs on. */
    void frameBegins(boolean whole) {}

    private void begin(double dt, boolean whole) {
        if (!isBareFrame()) {
            prelude(whole);
        }
        gameTime.beginFrame(dt);
    }

    /** What comes before the clocks advance. */
    private void prelude(boolean whole) {
        frameBegins(whole);
        start();
        if (mail != null) {
            mail.inbox.deliver(mail);
        }
        if (stateHandlers != null) {
            states().change(stateHandlers);
        }
    }

    @Override
    final void afterStartup() {
        if (stateHandlers != null) {
            states().start(stateHandlers);
        }
    }

    /** Fires an event with a {@code dt} of its own. */
    protected final void fireWithDt(Object event, double dt) {
        long ticks = Ticks.of(dt, "dt");
        int token = enterFire(event);
        if (eventTime == null) {
            eventTime = new EventTime(clocks);
        }
        EventTime time = eventTime.take(ticks);
        try {
            queueAndDeliver(event, time);
        } catch (Throwable e) {
            time.release();
            throw abort(token, e);
        }
        time.release();
        leave(token);
    }

    private void queueAndDeliver(Object event, Timeline time) {
        if (queues != null) {
            queues.add(event);
        }
        deliver(event, time);
    }

    /** Opens the inbox, in a schedule that has events. */
    protected final void acceptPosts() {
        mail = own(new Mail());
        expectPrelude();
    }

    /** Any thread may call this: whatever hands it the dispatcher also publishes the inbox. */
    protected final void postEvent(Object event) {
        if (!Objects.requireNonNull(mail).inbox.post(Objects.requireNonNull(event, "The event is null."))) {
            throw closed("post");
        }
    }

    protected final EventQueues queues() {
        if (queues == null) {
            queues = new EventQueues();
        }
        return queues;
    }

    /** Adds a state machine, which starts in the first of these states. */
    protected final StateMachine addStates(Class<?>... machineStates) {
        if (stateHandlers == null) {
            stateHandlers = new StateHandlers();
            expectPrelude();
        }
        return states().add(machineStates);
    }

    final StateMachines states() {
        if (states == null) {
            states = new StateMachines();
        }
        return states;
    }

    final class Mail implements Inbox.Receiver, AutoCloseable {
        final Inbox inbox = new Inbox();

        @Override
        public boolean hasRoomFor(Object event) {
            return queues == null || queues.haveRoomFor(event);
        }

        @Override
        public void receive(Object event) {
            queueAndDeliver(event, realTime);
        }

        @Override
        public void close() {
            inbox.close();
        }
    }

    final class StateHandlers implements StateMachine.Handlers {
        @Override
        public void exitState(Class<?> state) {
            runExit(state);
        }

        @Override
        public void enterState(Class<?> state) {
            runEnter(state);
        }
    }
}
