package dev.tactus.race.record;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The bodies of the runtime's {@code RaceHooks}, method for method. That class says when each is called. */
public final class HookBodies {
    private HookBodies() {}

    public static boolean isWatching() {
        return true;
    }

    public static void sectionBegins(Object work) {
        ThreadState thread = ThreadState.current();
        thread.drive().open(thread, work, false).enter(thread);
    }

    public static void unitBegins(@Nullable String system, int index) {
        ThreadState thread = ThreadState.current();
        Watch watch = Objects.requireNonNull(thread.watch);
        Scope section = watch.section();
        section.reset(thread);
        watch.tick(section);
        section.beginRun(watch.now, system, index);
        watch.running = section;
    }

    public static void nextUnit() {
        ThreadState thread = ThreadState.current();
        Watch watch = Objects.requireNonNull(thread.watch);
        Scope section = Objects.requireNonNull(watch.running);
        if (!section.runsWholeSystem()) {
            section.reset(thread);
            section.continueRun(watch.now + Watch.TICK);
            watch.tick(section);
        }
    }

    public static void unitEnds() {
        ThreadState thread = ThreadState.current();
        Watch watch = Objects.requireNonNull(thread.watch);
        Scope section = watch.section();
        section.reset(thread);
        watch.running = section.outer;
    }

    public static @Nullable Error sectionEnds() {
        ThreadState thread = ThreadState.current();
        Watch watch = Objects.requireNonNull(thread.watch);
        Scope section = watch.section();
        watch.running = section.outer;
        section.leave(thread);
        return close(section);
    }

    public static @Nullable Object overlapBegins(String system, Object work) {
        ThreadState thread = ThreadState.current();
        Watch watch = thread.drive();
        Scope overlap = watch.open(thread, work, true);
        overlap.beginRun(overlap.start, system, -1);
        return overlap;
    }

    public static void overlapRuns(@Nullable Object token) {
        Scope overlap = (Scope) Objects.requireNonNull(token);
        ThreadState thread = ThreadState.current();
        thread.hold();
        thread.watch = overlap.watch;
        overlap.enter(thread);
        overlap.watch.tick(overlap);
        overlap.watch.running = overlap;
    }

    public static void overlapStops(@Nullable Object token) {
        Scope overlap = (Scope) Objects.requireNonNull(token);
        ThreadState thread = ThreadState.current();
        overlap.reset(thread);
        overlap.leave(thread);
        overlap.watch.tick(overlap);
        overlap.watch.running = overlap.outer;
        thread.release();
    }

    public static @Nullable Error overlapEnds(@Nullable Object token) {
        return token == null ? null : close((Scope) token);
    }

    public static @Nullable Object scriptResumes() {
        ThreadState driver = ThreadState.ifWatched();
        Watch watch = driver == null ? null : driver.watch;
        if (watch != null) {
            watch.hasRunScript = true;
        }
        return watch;
    }

    /** Watches the thread even with no section open: the script's methods are still running when one is. */
    public static void scriptRuns(@Nullable Object token) {
        ThreadState thread = ThreadState.current();
        thread.hold();
        thread.watch = (Watch) token;
    }

    public static void scriptStops() {
        ThreadState.current().release();
    }

    private static @Nullable Error close(Scope scope) {
        ThreadState driver = scope.driver;
        driver.muted++;
        try {
            return scope.findings.report();
        } finally {
            driver.muted--;
            scope.watch.close(scope);
            driver.release();
        }
    }
}
