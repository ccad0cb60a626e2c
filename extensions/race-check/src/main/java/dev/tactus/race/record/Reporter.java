package dev.tactus.race.record;

import dev.tactus.race.code.Site;
import dev.tactus.race.code.Variable;
import dev.tactus.race.heap.Route;
import dev.tactus.race.heap.Search;
import dev.tactus.race.report.Access;
import dev.tactus.race.report.Callers;
import dev.tactus.race.report.Conflict;
import dev.tactus.race.report.Console;
import dev.tactus.race.report.Subject;
import dev.tactus.race.report.Unit;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Names what two accesses meet in, and makes a note of that or one of their scope's findings. */
final class Reporter {
    private final Watch watch;

    /** The causes of the races that have been printed. */
    private final Set<String> printedCauses = new HashSet<>();

    Reporter(Watch watch) {
        this.watch = watch;
    }

    /** For accesses that this lock keeps apart, or double-checked locking if it is null. */
    void note(
            Cell cell,
            @Nullable Object lock,
            Scope scope,
            RecordedAccess earlier,
            RecordedAccess present,
            Callers callers) {
        Conflict conflict = describe(cell, null, scope, earlier, present, callers);
        String guard = lock == null
                ? String.valueOf(conflict.subject().cause())
                : lock.getClass().getName();
        Console.printOnce(
                "order " + conflict.parties() + " " + guard,
                () -> conflict.about(cell.describe(cell.isGamesField() ? null : routeTo(cell)))
                        .toNote());
    }

    /**
     * One cause gets one report. The cause is a field, and fields count as one if they are those of one scratch object
     * of the game, or if the same two lines reach them through a library.
     */
    void report(Cell cell, Scope scope, RecordedAccess earlier, RecordedAccess present, Callers callers) {
        Set<String> causes = Console.onlyWarns() ? printedCauses : scope.findings.causes();
        boolean own = cell.isGamesField();
        if (own && causes.contains(cell.describe(null).cause())) {
            return;
        }
        Route route = !own || (earlier.writes() && present.writes()) ? routeTo(cell) : null;
        Conflict conflict = describe(cell, route, scope, earlier, present, callers);
        Subject subject = conflict.subject();
        String cause = Objects.requireNonNullElse(subject.cause(), conflict.lines());
        String group = own ? subject.holder() : conflict.lines();
        boolean isNewCause = causes.add(cause);
        boolean isNewGroup = group == null || causes.add("group " + group);
        if (isNewCause && isNewGroup) {
            scope.findings.add(cause, conflict, () -> hasTwoWriters(cell, scope, earlier, present));
        } else if (isNewCause) {
            scope.findings.addToReportOf(conflict);
        }
    }

    private @Nullable Route routeTo(Cell cell) {
        return cell.target instanceof Variable ? null : new Search(cell.target, unused -> false).from(watch.roots());
    }

    private static boolean hasTwoWriters(Cell cell, Scope scope, RecordedAccess earlier, RecordedAccess present) {
        long last = cell.stamps[cell.index];
        long first = (earlier.writes() ? earlier : present).stamp();
        return last >= scope.start && !scope.unitAt(last).equals(scope.unitAt(first));
    }

    private Conflict describe(
            Cell cell,
            @Nullable Route route,
            Scope scope,
            RecordedAccess earlier,
            RecordedAccess present,
            Callers callers) {
        Unit later = scope.overlapped ? unitBeside(scope) : scope.unitAt(present.stamp());
        return new Conflict(
                cell.describe(route),
                accessOf(scope, scope.unitAt(earlier.stamp()), earlier),
                accessOf(scope, later, present),
                scope.overlapped,
                callers);
    }

    private static Access accessOf(Scope scope, Unit unit, RecordedAccess access) {
        return new Access(
                unit,
                access.writes(),
                scope.hasOwnLock(access.locks()),
                Site.get(access.site()).toString());
    }

    /** What runs beside an overlapped system: a section's unit, or else code that only the stack can name. */
    private Unit unitBeside(Scope overlap) {
        Scope scope = watch.running;
        return scope == null || scope == overlap.outer ? new Unit(null, null) : scope.unitAt(watch.now);
    }
}
