package dev.tactus.runtime.internal.dispatch;

import dev.tactus.ErrorPolicy;
import dev.tactus.PhaseType;
import dev.tactus.runtime.Callback;
import dev.tactus.runtime.Connection;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.ErrorHandler;
import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.GameClock;
import dev.tactus.runtime.Plan;
import dev.tactus.runtime.internal.callbacks.OpenPhase;
import dev.tactus.runtime.internal.callbacks.OpenPhases;
import dev.tactus.runtime.internal.events.EventQueue;
import dev.tactus.runtime.internal.events.EventQueues;
import dev.tactus.runtime.internal.events.Inbox;
import dev.tactus.runtime.internal.hooks.Hooks;
import dev.tactus.runtime.internal.hooks.Probe;
import dev.tactus.runtime.internal.hosts.Host;
import dev.tactus.runtime.internal.parallel.Commit;
import dev.tactus.runtime.internal.parallel.Overlap;
import dev.tactus.runtime.internal.parallel.ParallelSystem;
import dev.tactus.runtime.internal.parallel.Section;
import dev.tactus.runtime.internal.states.StateMachine;
import dev.tactus.runtime.internal.states.StateMachines;
import dev.tactus.runtime.internal.tasks.TaskQueue;
import dev.tactus.runtime.internal.time.Clock;
import dev.tactus.runtime.internal.time.Clocks;
import dev.tactus.runtime.internal.time.EventTime;
import dev.tactus.runtime.internal.time.FixedStep;
import dev.tactus.runtime.internal.time.GameTime;
import dev.tactus.runtime.internal.time.Interval;
import dev.tactus.runtime.internal.time.Ticks;
import dev.tactus.runtime.internal.turn.Calls;
import dev.tactus.runtime.internal.turn.Custody;
import dev.tactus.runtime.internal.turn.Errors;
import dev.tactus.runtime.internal.turn.Turns;
import dev.tactus.runtime.internal.turn.Wrapped;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The base of every generated dispatcher. It makes the parts that the subclass asks for, and hands each call of {@link
 * Dispatcher} to the part that has it.
 */
@SuppressWarnings("this-escape") // The parts only keep the reference.
public abstract class AbstractDispatcher implements Dispatcher {
    final Parts parts = new Parts(this);
    final Clocks clocks = new Clocks(parts);

    protected final Clock realTime = clocks.real;
    protected final GameTime gameTime = clocks.game;
    protected final EventTime eventTime = new EventTime(clocks);

    final Calls calls = new Calls(new Errors(parts), eventTime);
    final Lifecycle lifecycle = new Lifecycle(this, calls);
    private final Frames frames = new Frames(this);

    // Each stays null in a schedule that does not use it, so that its classes are neither loaded nor shipped.
    @Nullable
    Mail mail;

    @Nullable
    StateMachines machines;

    @Nullable
    TaskQueue taskQueue;

    @Nullable
    Hooks hooks;

    @Nullable
    Host host;

    private @Nullable OpenPhases openPhases;
    private @Nullable GameClock clockControls;
    private boolean saveable;

    /** Volatile, since a parallel system may ask too. Two that race build equal outlines. */
    private volatile @Nullable Outline loadedOutline;

    protected AbstractDispatcher() {}

    // What the generated class overrides.

    protected void runFrame() {}

    protected void runStartup() {}

    protected void runShutdown() {}

    protected void runEnter(Class<?> state) {}

    protected void runExit(Class<?> state) {}

    /** Runs the handlers of every event type that this is an instance of. */
    protected void deliver(Object event) {}

    protected abstract Outline outline();

    // What it builds itself from.

    /** Makes a toggle or timer that of a phase. */
    protected final <T> T part(Class<?> phase, T part) {
        parts.add(phase, null, part);
        return part;
    }

    /** Makes a toggle or timer that of a system. */
    protected final <T> T part(Class<?> type, String method, T part) {
        parts.add(type, method, part);
        return part;
    }

    /** Gives state the name that saves and the error policy know it by. */
    protected final <T> T named(String name, T part) {
        parts.name(name, part);
        return part;
    }

    /** Closes this with the dispatcher, last first. */
    protected final <T extends AutoCloseable> T own(T part) {
        parts.own(part);
        return part;
    }

    protected final FixedStep fixedStep(double hz) {
        return new FixedStep(clocks, hz);
    }

    protected final Interval everySeconds(double seconds) {
        return Interval.seconds(clocks, seconds);
    }

    protected final Interval everyFrames(int count) {
        return Interval.frames(clocks, count);
    }

    protected final void onError(ErrorPolicy policy) {
        calls.errors.setPolicy(policy);
    }

    /** Opens the inbox, in a schedule that has events. */
    protected final void acceptEvents() {
        mail();
    }

    private Mail mail() {
        if (mail == null) {
            mail = own(new Mail(this));
        }
        return mail;
    }

    protected final <E> EventQueue<E> queue(String system, EventQueue.Filter filter) {
        Mail post = mail();
        if (post.queues == null) {
            post.queues = new EventQueues();
        }
        return post.queues.create(system, filter);
    }

    /** Adds a state machine, which starts in the first of these states. */
    protected final StateMachine machine(Class<?>... states) {
        if (machines == null) {
            machines = new StateMachines(new Transitions(this));
        }
        return machines.add(states);
    }

    protected final TaskQueue taskQueue() {
        if (taskQueue == null) {
            taskQueue = new TaskQueue(calls, clocks, state -> machinesOf(state).takesTasks(state));
            if (saveable) {
                // Equal runs must give equal saves, on a slow machine too.
                taskQueue.tasks().setBudget(Double.POSITIVE_INFINITY);
            }
        }
        return taskQueue;
    }

    protected final OpenPhase openPhase(Class<? extends PhaseType> phase) {
        return openPhases().add(phase);
    }

    protected final Turns turns() {
        return calls.turns();
    }

    protected final Wrapped wrapped(String system, Runnable body) {
        return new Wrapped(turns(), system, body);
    }

    protected final ParallelSystem parallel(String system, ParallelSystem.Body body) {
        return new ParallelSystem(calls, system, body);
    }

    protected final Section section(ParallelSystem... systems) {
        return new Section(calls).add(systems);
    }

    protected final Commit commitOf(ParallelSystem... systems) {
        return new Commit(clocks).add(systems);
    }

    protected final Overlap overlap(ParallelSystem system) {
        return own(new Overlap(clocks, system));
    }

    /** Makes it saveable, before any system is built. */
    protected final Vitals vitals() {
        saveable = true;
        return new Vitals(this, mail().inbox);
    }

    protected final Custody custody() {
        return calls.custody;
    }

    protected final Hooks hooks() {
        if (hooks == null) {
            hooks = own(new Hooks(() -> loadOutline().nodes()));
            calls.addListener(hooks);
        }
        return hooks;
    }

    protected final Host host() {
        if (host == null) {
            host = own(new Host(calls));
            gameTime.removeCap();
        }
        return host;
    }

    protected final Probe probe(String member) {
        return new Probe(hooks(), member);
    }

    /** Refuses calls while the constructors of systems, which have been given the dispatcher, are running. */
    protected final void setBuilding(boolean building) {
        lifecycle.setBuilding(building);
    }

    /** Closes what a constructor that has failed had built, and returns what it should throw. */
    protected final RuntimeException abandon(Throwable thrown) {
        return Errors.unchecked("A system's constructor", Objects.requireNonNull(lifecycle.abandon(thrown)));
    }

    // What it calls while it runs.

    /** Returns an event that no compiler has checked, if the schedule has its type. */
    protected static Object known(Object event, boolean isEvent) {
        if (!isEvent) {
            throw new IllegalArgumentException(Objects.requireNonNull(event, "The event is null.")
                            .getClass()
                            .getName()
                    + " is no event of this schedule. Give it a handler, or list it in the events of @Schedule.");
        }
        return event;
    }

    protected final void beginFire(Object event) {
        mail().beginFire(event, EventTime.NOT_GIVEN);
    }

    protected final void endFire() {
        lifecycle.leaveFire(null);
    }

    /** Ends a {@code fire} that threw, and throws on. */
    protected final RuntimeException abortFire(Throwable thrown) {
        lifecycle.leaveFire(thrown);
        return Errors.unchecked("A system", thrown);
    }

    protected final void fireWithDt(Object event, double dt) {
        mail().fire(event, dt);
    }

    /** Any thread may call this: whatever hands it the dispatcher also publishes the inbox. */
    protected final void postEvent(Object event) {
        mail().inbox.accept(event, Inbox.AT_ONCE);
    }

    final void postEventAfter(double seconds, Object event) {
        mail().inbox.accept(event, Ticks.of(seconds, "The delay"));
    }

    /** Drops the changes of a system that threw, and applies the error policy. */
    protected final void report(String system, Throwable thrown) {
        calls.fail(system, null, thrown);
    }

    /** The same for a handler. */
    protected final void report(String system, @Nullable Object event, Throwable thrown) {
        calls.fail(system, event, thrown);
    }

    /** The same for one element, whose changes alone are dropped. */
    protected final void reportElement(String system, @Nullable Object element, Throwable thrown) {
        calls.failElement(system, element, thrown);
    }

    /** Returns what carries a system's exception out: itself, unless it is checked. */
    protected static RuntimeException unchecked(String system, Throwable thrown) {
        return Errors.unchecked(system, thrown);
    }

    // What its own parts call.

    final Outline loadOutline() {
        Outline known = loadedOutline;
        if (known == null) {
            known = outline();
            loadedOutline = known;
        }
        return known;
    }

    final void startUp() {
        runStartup();
        calls.joinAll();
        if (machines != null) {
            machines.finish();
        }
    }

    private StateMachines machinesOf(Class<?> state) {
        if (machines == null) {
            throw StateMachines.lacks(state);
        }
        return machines;
    }

    private OpenPhases openPhases() {
        if (openPhases == null) {
            openPhases = new OpenPhases(calls);
        }
        return openPhases;
    }

    // What the game calls.

    @Override
    public final void frame(double dt) {
        frames.run(dt, Frames.Extent.WHOLE);
    }

    @Override
    public final void beginFrame(double dt) {
        frames.run(dt, Frames.Extent.BEGINNING);
    }

    @Override
    public final void runAll(double dt) {
        frames.run(dt, Frames.Extent.WITH_EVENT_PHASES);
    }

    @Override
    public final void run(Class<? extends PhaseType> phase) {
        frames.run(phase);
    }

    @Override
    public final Plan plan() {
        return loadOutline();
    }

    @Override
    public final GameClock clock() {
        if (clockControls == null) {
            clockControls = new ClockControls(gameTime, calls.custody);
        }
        return clockControls;
    }

    @Override
    public final FrameTime time() {
        return realTime;
    }

    @Override
    public final void setInterval(Class<?> target, double seconds) {
        lifecycle.requireOpen("setInterval");
        Controls.setInterval(parts, target, null, seconds);
    }

    @Override
    public final void setInterval(Class<?> target, String method, double seconds) {
        lifecycle.requireOpen("setInterval");
        Controls.setInterval(parts, target, given(method), seconds);
    }

    @Override
    public final void resetTimer(Class<?> target) {
        lifecycle.requireOpen("resetTimer");
        Controls.resetTimer(parts, target, null);
    }

    @Override
    public final void resetTimer(Class<?> target, String method) {
        lifecycle.requireOpen("resetTimer");
        Controls.resetTimer(parts, target, given(method));
    }

    @Override
    public final long droppedSteps(Class<?> target) {
        return Controls.droppedSteps(parts, target);
    }

    @Override
    public final void setEnabled(Class<?> target, boolean on) {
        lifecycle.requireOpen("setEnabled");
        Controls.setEnabled(parts, target, null, on);
    }

    @Override
    public final void setEnabled(Class<?> target, String method, boolean on) {
        lifecycle.requireOpen("setEnabled");
        Controls.setEnabled(parts, target, given(method), on);
    }

    @Override
    public final boolean isEnabled(Class<?> target) {
        return Controls.isEnabled(parts, target, null);
    }

    @Override
    public final boolean isEnabled(Class<?> target, String method) {
        return Controls.isEnabled(parts, target, given(method));
    }

    private static String given(String method) {
        return Objects.requireNonNull(method, "The method's name is null. Leave it out to mean the whole class.");
    }

    @Override
    public final void setState(Class<?> state) {
        lifecycle.requireOpen("setState");
        machinesOf(state).request(state, false);
    }

    @Override
    public final void restartState(Class<?> state) {
        lifecycle.requireOpen("restartState");
        machinesOf(state).request(state, true);
    }

    @Override
    public final boolean inState(Class<?> state) {
        return machinesOf(state).isIn(state);
    }

    @Override
    public final void bind(Class<? extends PhaseType> phase, String name, int priority, Callback callback) {
        lifecycle.requireOpen("bind");
        openPhases().bind(phase, name, priority, callback);
    }

    @Override
    public final boolean unbind(String name) {
        calls.custody.requireSerial("call", "unbind");
        return openPhases().unbind(name);
    }

    @Override
    public final Connection connect(Class<? extends PhaseType> phase, Callback callback) {
        lifecycle.requireOpen("connect");
        return openPhases().connect(phase, callback);
    }

    @Override
    public final void setErrorHandler(ErrorHandler handler) {
        lifecycle.requireOpen("setErrorHandler");
        calls.errors.setHandler(handler);
    }

    @Override
    public final void close() {
        lifecycle.close();
    }
}
