package dev.tactus.race.record;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The bodies of the runtime's {@code RaceHooks}, method for method. That class says when each is called. */
public final class Turns {
    private Turns() {}

    public static boolean isWatching() {
        return true;
    }

    public static void sectionBegins(Object work) {
        Strand strand = Strand.current();
        strand.drive().open(strand, work, false).enter(strand);
    }

    public static void unitBegins(@Nullable String system, int index) {
        Strand strand = Strand.current();
        Watch watch = Objects.requireNonNull(strand.watch);
        Scope section = watch.section();
        section.reset(strand);
        watch.tick(section);
        section.beginRun(watch.now, system, index);
        watch.running = section;
    }

    public static void nextUnit() {
        Strand strand = Strand.current();
        Watch watch = Objects.requireNonNull(strand.watch);
        Scope section = Objects.requireNonNull(watch.running);
        if (!section.runsWholeSystem()) {
            section.reset(strand);
            section.continueRun(watch.now + Watch.TICK);
            watch.tick(section);
        }
    }

    public static void unitEnds() {
        Strand strand = Strand.current();
        Watch watch = Objects.requireNonNull(strand.watch);
        Scope section = watch.section();
        section.reset(strand);
        watch.running = section.outer;
    }

    public static @Nullable Error sectionEnds() {
        Strand strand = Strand.current();
        Watch watch = Objects.requireNonNull(strand.watch);
        Scope section = watch.section();
        watch.running = section.outer;
        section.leave(strand);
        return close(section);
    }

    public static @Nullable Object overlapBegins(String system, Object work) {
        Strand strand = Strand.current();
        Watch watch = strand.drive();
        Scope overlap = watch.open(strand, work, true);
        overlap.beginRun(overlap.start, system, -1);
        return overlap;
    }

    public static void overlapRuns(@Nullable Object token) {
        Scope overlap = (Scope) Objects.requireNonNull(token);
        Strand strand = Strand.current();
        strand.hold();
        strand.watch = overlap.watch;
        overlap.enter(strand);
        overlap.watch.tick(overlap);
        overlap.watch.running = overlap;
    }

    public static void overlapStops(@Nullable Object token) {
        Scope overlap = (Scope) Objects.requireNonNull(token);
        Strand strand = Strand.current();
        overlap.reset(strand);
        overlap.leave(strand);
        overlap.watch.tick(overlap);
        overlap.watch.running = overlap.outer;
        strand.release();
    }

    public static @Nullable Error overlapEnds(@Nullable Object token) {
        return token == null ? null : close((Scope) token);
    }

    public static @Nullable Object scriptResumes() {
        Strand driver = Strand.ifWatched();
        Watch watch = driver == null ? null : driver.watch;
        if (watch != null) {
            watch.hasRunScript = true;
        }
        return watch;
    }

    /** Watches the thread even with no section open: the script's methods are still running when one is. */
    public static void scriptRuns(@Nullable Object token) {
        Strand strand = Strand.current();
        strand.hold();
        strand.watch = (Watch) token;
    }

    public static void scriptStops() {
        Strand.current().release();
    }

    private static @Nullable Error close(Scope scope) {
        Strand driver = scope.driver;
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
