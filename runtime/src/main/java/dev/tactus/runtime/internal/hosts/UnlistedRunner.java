package dev.tactus.runtime.internal.hosts;

import dev.tactus.runtime.Node;
import dev.tactus.runtime.SystemHost;
import dev.tactus.runtime.internal.hooks.Hooks;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One frame's walk through the host's systems, which runs those that the schedule does not list.
 *
 * <p>Not every engine tells when its systems change, and comparing all after each would take quadratic time. So all are
 * compared once in each call of the game, and after that only the places that are about to be used. A change that
 * these hide is found before it matters.
 */
final class UnlistedRunner {
    private final Host host;
    private final Runnable body = this::callRunning;

    /**
     * The calls since the last hosted one that found no instance. An unlisted system may yet add one behind itself,
     * and would have run before that call had its place been known. The call then runs late.
     */
    final List<HostedSystem<?>> missed = new ArrayList<>();

    /** Whether the game has had control since all systems were compared. */
    boolean unchecked;

    long frame;
    float dt;
    private boolean open;
    private boolean walking;
    private int next;
    private EngineSystems.@Nullable Entry running;

    UnlistedRunner(Host host) {
        this.host = host;
    }

    boolean isOpen() {
        return open;
    }

    void begin(float frameDt) {
        open = true;
        frame++;
        dt = frameDt;
        next = 0;
    }

    void end() {
        open = false;
        forgetMissed();
        host.known.gone.clear();
    }

    /** Catches up with the host, as far as the system at this place goes. An absent one could have come anywhere. */
    void follow(int index) {
        boolean all = unchecked || index == EngineSystems.ABSENT;
        unchecked = false;
        follow(all ? 0 : index, all ? Integer.MAX_VALUE : index + 1);
    }

    private void follow(int from, int to) {
        List<?> systems = host.engine().hostedSystems();
        if (!host.known.matches(systems, from, to)) {
            host.known.rebuild(systems, frame);
            next = 0;
            noteArrivals();
        }
    }

    /** Runs what has yet to run ahead of a hosted system, or with null all that is left. */
    void runAheadOf(@Nullable HostedSystem<?> call) {
        follow(call != null && missed.isEmpty() ? call.listed.index : EngineSystems.ABSENT);
        if (!open) {
            return;
        }
        List<EngineSystems.Entry> entries = host.known.entries;
        walking = true;
        try {
            follow(next, next + 1);
            while (next < (call == null ? entries.size() : call.listed.index)) {
                pass(entries.get(next++));
                follow(next - 1, next + 1);
            }
        } finally {
            walking = false;
        }
        if (call != null && call.listed.index != EngineSystems.ABSENT) {
            entries.get(call.listed.index).lastFrame = frame;
            forgetMissed();
        }
    }

    private void pass(EngineSystems.Entry entry) {
        if (entry.lastFrame != frame) {
            entry.lastFrame = frame;
            if (entry.listed != null) {
                runLate(entry.listed);
            } else if (!entry.switchedOff) {
                run(entry);
            }
        }
    }

    void miss(HostedSystem<?> call) {
        if (open && !call.missed) {
            call.missed = true;
            call.arrivedLate = false;
            missed.add(call);
        }
    }

    private void forgetMissed() {
        for (int i = 0; i < missed.size(); i++) {
            missed.get(i).missed = false;
        }
        missed.clear();
    }

    /** A missed system that anything but this walk has added waits for the next frame. */
    private void noteArrivals() {
        for (int i = missed.size() - 1; i >= 0; i--) {
            HostedSystem<?> call = missed.get(i);
            if (call.listed.index != EngineSystems.ABSENT) {
                call.arrivedLate |= walking;
                if (!call.arrivedLate) {
                    missed.remove(i).missed = false;
                }
            }
        }
    }

    private void runLate(EngineSystems.Listed listed) {
        for (int i = 0; i < missed.size(); i++) {
            HostedSystem<?> call = missed.get(i);
            if (call.arrivedLate && call.listed.equals(listed)) {
                missed.remove(i--).missed = false;
                call.runLate();
                follow(EngineSystems.ABSENT);
            }
        }
    }

    private void run(EngineSystems.Entry entry) {
        SystemHost<Object> engine = host.engine();
        Hooks hooks = host.calls.hooks();
        boolean begun = false;
        running = entry;
        try {
            begun = engine.mayRun(entry.system)
                    && (hooks == null || hooks.beginDynamic(Node.Kind.UNLISTED, entry.name));
            if (begun) {
                engine.runAsSystem(dt, body);
            }
        } catch (Throwable e) {
            entry.failed = host.calls.errors.disables() && host.calls.errors.catches(e);
            entry.switchedOff |= entry.failed;
            host.calls.turns.abort(entry.name, null, e);
        } finally {
            running = null;
        }
        host.calls.turns.commit(entry.name);
        if (begun && hooks != null) {
            hooks.endDynamic();
        }
    }

    private void callRunning() {
        EngineSystems.Entry entry = Objects.requireNonNull(running);
        host.engine().runSystem(entry.system, dt);
        host.calls.turns.commit(entry.name);
    }
}
