package dev.tactus.runtime.internal.hosts;

import dev.tactus.runtime.Node;
import dev.tactus.runtime.SystemHost;
import dev.tactus.runtime.internal.hooks.Hooks;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One frame's walk through the host's systems, which runs those that the schedule does not list. */
final class UnlistedRunner {
    private final Host host;
    private final Runnable body = this::callRunning;

    /**
     * The calls since the last hosted one that found no instance. An unlisted system may yet add one behind itself,
     * and would have run before that call had its place been known. The call then runs late.
     */
    final List<HostedSystem<?>> missed = new ArrayList<>();

    long frame;
    float dt;
    private boolean open;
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
        missed.clear();
        host.known.gone.clear();
    }

    void follow() {
        if (host.known.follow(host.engine().hostedSystems())) {
            next = 0;
        }
    }

    /** Runs what has yet to run ahead of a hosted system, or with null all that is left. */
    void runAheadOf(@Nullable HostedSystem<?> call) {
        follow();
        List<EngineSystems.Entry> entries = host.known.entries;
        while (open && next < (call == null ? entries.size() : call.listed.index)) {
            EngineSystems.Entry entry = entries.get(next++);
            if (entry.listed == null && !entry.switchedOff && entry.lastFrame != frame) {
                entry.lastFrame = frame;
                forgetArrivals(entries.size());
                run(entry);
                follow();
                forgetArrivals(entries.indexOf(entry));
            } else if (entry.listed != null && !missed.isEmpty()) {
                runLate(entry);
            }
        }
        if (call != null && call.listed.index != EngineSystems.ABSENT) {
            missed.clear();
        }
    }

    void miss(HostedSystem<?> call) {
        if (open && !missed.contains(call)) {
            call.arrivedLate = false;
            missed.add(call);
        }
    }

    /** Of the missed systems that have since been added, those ahead of this place wait for the next frame. */
    private void forgetArrivals(int place) {
        for (int i = missed.size() - 1; i >= 0; i--) {
            HostedSystem<?> call = missed.get(i);
            call.arrivedLate |= call.listed.index > place;
            if (!call.arrivedLate && call.listed.index != EngineSystems.ABSENT) {
                missed.remove(i);
            }
        }
    }

    private void runLate(EngineSystems.Entry entry) {
        for (int i = 0; i < missed.size(); i++) {
            if (missed.get(i).arrivedLate && missed.get(i).listed.equals(entry.listed)) {
                missed.remove(i).runLate();
                follow();
                forgetArrivals(host.known.entries.indexOf(entry));
                i = -1;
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
            entry.switchedOff = host.calls.errors.disables() && host.calls.errors.catches(e);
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
