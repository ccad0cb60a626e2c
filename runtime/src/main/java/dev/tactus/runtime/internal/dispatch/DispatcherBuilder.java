package dev.tactus.runtime.internal.dispatch;

import dev.tactus.ErrorPolicy;
import dev.tactus.PhaseType;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.internal.Filter;
import dev.tactus.runtime.internal.Throwables;
import dev.tactus.runtime.internal.callbacks.OpenEvents;
import dev.tactus.runtime.internal.callbacks.OpenPhase;
import dev.tactus.runtime.internal.callbacks.OpenPhases;
import dev.tactus.runtime.internal.events.EventQueue;
import dev.tactus.runtime.internal.events.EventQueues;
import dev.tactus.runtime.internal.events.Inbox;
import dev.tactus.runtime.internal.hooks.Hooks;
import dev.tactus.runtime.internal.hooks.Probe;
import dev.tactus.runtime.internal.hosts.Host;
import dev.tactus.runtime.internal.hosts.UnlistedToggles;
import dev.tactus.runtime.internal.levels.PopulationLoop;
import dev.tactus.runtime.internal.levels.PopulationUser;
import dev.tactus.runtime.internal.loops.ListLoop;
import dev.tactus.runtime.internal.parallel.CommitGate;
import dev.tactus.runtime.internal.parallel.Overlap;
import dev.tactus.runtime.internal.parallel.ParallelSystem;
import dev.tactus.runtime.internal.parallel.Section;
import dev.tactus.runtime.internal.persistence.Stateful;
import dev.tactus.runtime.internal.states.StateMachine;
import dev.tactus.runtime.internal.states.StateMachines;
import dev.tactus.runtime.internal.tasks.TaskQueue;
import dev.tactus.runtime.internal.time.Clocks;
import dev.tactus.runtime.internal.time.EventTime;
import dev.tactus.runtime.internal.time.FixedStep;
import dev.tactus.runtime.internal.time.Interval;
import dev.tactus.runtime.internal.toggles.Switch;
import dev.tactus.runtime.internal.turn.CallStack;
import dev.tactus.runtime.internal.turn.Turns;
import dev.tactus.runtime.internal.turn.WrappedSystem;
import java.util.AbstractMap;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Makes the parts that a generated class asks for while it is constructed, and hands each to those that need it. */
public final class DispatcherBuilder {
    final CompiledSchedule schedule;
    final Parts parts = new Parts();
    final TargetFinder finder;
    final Clocks clocks;
    final EventTime eventTime;
    final CallStack calls;
    final Frames frames;
    final Lifecycle lifecycle;

    // Each stays null in a schedule that does not use it, so that its classes are neither loaded nor shipped.
    private @Nullable EventDelivery events;
    private @Nullable Transitions transitions;
    private @Nullable OpenPhases openPhases;
    private @Nullable OpenEvents openEvents;
    private @Nullable Hooks hooks;
    private @Nullable SaveAccess saveAccess;

    @Nullable
    TaskQueue taskQueue;

    DispatcherBuilder(CompiledSchedule schedule) {
        this.schedule = schedule;
        finder = new TargetFinder(schedule);
        clocks = new Clocks(finder);
        eventTime = new EventTime(clocks);
        calls = new CallStack(eventTime);
        frames = new Frames(schedule, clocks, calls);
        lifecycle = new Lifecycle(frames, calls, parts);
    }

    /** Makes a toggle or timer that of a phase. */
    public <T> T part(Class<?> phase, T part) {
        return part(phase, null, part);
    }

    /** Makes a toggle or timer that of a system. */
    public <T> T part(Class<?> type, @Nullable String method, T part) {
        finder.add(type, method, part);
        return part;
    }

    /** Gives state the name that saves know it by. */
    public <T extends Stateful> T saved(String name, T part) {
        parts.saved.add(new AbstractMap.SimpleImmutableEntry<>(name, part));
        return part;
    }

    /** Lets the error policy switch a system off. */
    public Switch disabledByError(String system, Switch toggle) {
        calls.errors.disableWith(system, toggle);
        return toggle;
    }

    /** Closes this with the dispatcher, last first. */
    public <T extends AutoCloseable> T own(T part) {
        parts.owned.add(part);
        return part;
    }

    public FixedStep fixedStep(double hz) {
        return new FixedStep(clocks, hz);
    }

    public Interval everySeconds(double seconds) {
        return Interval.seconds(clocks, seconds);
    }

    public Interval everyFrames(int count) {
        return Interval.frames(clocks, count);
    }

    public void onError(ErrorPolicy policy) {
        calls.errors.setPolicy(policy);
    }

    /** Opens the inbox, in a schedule that has events. */
    public void acceptEvents() {
        events();
    }

    /** Any thread may call this once it exists: whatever hands over the dispatcher publishes it too. */
    EventDelivery events() {
        if (events == null) {
            events = own(new EventDelivery(schedule, lifecycle, calls, new Inbox(clocks.game)));
            frames.events = events;
        }
        return events;
    }

    /** The machines come before the queues. */
    public <E> EventQueue<E> queue(String system, Filter filter) {
        EventQueues queues = events().queues();
        if (transitions != null) {
            transitions.queues = queues;
        }
        return queues.create(system, filter);
    }

    /** Adds a state machine, which starts in the first of these states. */
    public StateMachine machine(Class<?>... states) {
        if (transitions == null) {
            transitions = new Transitions(schedule, calls);
            frames.machines = transitions.machines;
        }
        return transitions.machines.add(states);
    }

    StateMachines machinesOf(Class<?> state) {
        return StateMachines.require(frames.machines, state);
    }

    /** The machines come before the tasks. */
    public TaskQueue taskQueue() {
        taskQueue = new TaskQueue(calls, clocks, frames.machines);
        if (transitions != null) {
            transitions.tasks = taskQueue;
        }
        if (saveAccess != null) {
            saveAccess.tasks = taskQueue;
            // Equal runs must give equal saves, on a slow machine too.
            taskQueue.tasks().setBudget(Double.POSITIVE_INFINITY);
        }
        return taskQueue;
    }

    public OpenPhase openPhase(Class<? extends PhaseType> phase) {
        return openPhases().add(phase);
    }

    OpenPhases openPhases() {
        if (openPhases == null) {
            openPhases = new OpenPhases(calls);
        }
        return openPhases;
    }

    public void openEvent(Class<?> type, Filter filter) {
        OpenEvents open = openEvents();
        open.add(type, filter);
        events().open = open;
    }

    OpenEvents openEvents() {
        if (openEvents == null) {
            openEvents = new OpenEvents(calls);
        }
        return openEvents;
    }

    public Turns turns() {
        return calls.turns;
    }

    public <T> ListLoop<T> listLoop(String system) {
        return new ListLoop<>(calls.turns, system);
    }

    public <T> PopulationLoop<T> populationLoop(String system) {
        return own(new PopulationLoop<>(calls, system));
    }

    /** Keeps the rooms that run in this dispatcher's sections from changing its population. */
    public void guard(@Nullable Population<?> population) {
        own(new PopulationUser(calls)).guard(population);
    }

    /** Refuses a view of a libGDX container as a resource that is read once: only its first loop has elements. */
    public void checkWalkable(@Nullable Object elements, String resource) {
        if (elements instanceof Iterator && elements.getClass().getName().startsWith("com.badlogic.")) {
            throw new IllegalArgumentException("The resource " + resource + " is an iterator of libGDX, which @ForEach"
                    + " would use up in its first pass. Make it an Iterable that gets one for each pass, such as"
                    + " () -> map.values() in place of map.values().");
        }
    }

    public WrappedSystem wrapped(String system, Runnable body) {
        return new WrappedSystem(calls, system, body);
    }

    public ParallelSystem parallel(String system, ParallelSystem.Body body) {
        return new ParallelSystem(calls, system, body);
    }

    public Section section(ParallelSystem... systems) {
        return new Section(calls).add(systems);
    }

    public CommitGate commitOf(ParallelSystem... systems) {
        return new CommitGate(clocks).add(systems);
    }

    public Overlap overlap(ParallelSystem system) {
        return own(new Overlap(clocks, system));
    }

    /** Makes the dispatcher saveable, before any other part is made. */
    public SaveAccess saveAccess() {
        saveAccess = new SaveAccess(schedule, lifecycle, frames, parts, events().posts.inbox);
        return saveAccess;
    }

    public Probe probe(String member) {
        return new Probe(hooks(), member);
    }

    Hooks hooks() {
        if (hooks == null) {
            hooks = own(new Hooks(() -> schedule.loadOutline().nodes(), clocks.game::runsThisFrame));
            calls.reportTo(hooks);
            frames.hooks = hooks;
        }
        return hooks;
    }

    public Host host() {
        Host host = own(new Host(calls));
        frames.host = host;
        finder.unlisted = new UnlistedToggles(host);
        clocks.game.removeCap();
        return host;
    }

    /** The constructors of systems come next. They may give commands, and may not yet drive the dispatcher. */
    public void beginSystems() {
        lifecycle.beginBuilding();
    }

    public void endSystems() {
        lifecycle.endBuilding(null);
    }

    /** Closes what was built before a constructor threw, and throws on. */
    public RuntimeException abandon(Throwable thrown) {
        lifecycle.endBuilding(thrown);
        return Throwables.unchecked("A system's constructor", thrown);
    }
}
