package dev.tactus.race.record;

import dev.tactus.race.code.Layout;
import dev.tactus.race.code.Site;
import dev.tactus.race.code.Variable;
import dev.tactus.race.heap.Route;
import dev.tactus.race.heap.Search;
import dev.tactus.race.jit.DontInline;
import dev.tactus.race.report.Access;
import dev.tactus.race.report.Callers;
import dev.tactus.race.report.Conflict;
import dev.tactus.race.report.Console;
import dev.tactus.race.report.Subject;
import dev.tactus.race.report.Unit;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** The slow way of recording an access: for one that holds a lock, or that meets another unit's. */
final class Judge {
    /** With this many different sets of locks on one cell, a write can hardly be safe against them all. */
    private static final int MOST_GUARDED = 16;

    private final Watch watch;

    /** Conflicts that have been printed, and are not looked into again. */
    private final Set<Meeting> printed = new HashSet<>();

    /** The causes of those conflicts. */
    private final Set<String> printedCauses = new HashSet<>();

    Judge(Watch watch) {
        this.watch = watch;
    }

    /** A cell is a field's slot, or the complement of an array's or a buffer's. */
    @DontInline
    void access(Strand strand, Shadow shadow, long[] stamps, int index, int cell, int site, boolean writes) {
        strand.muted++;
        try {
            Object target = Objects.requireNonNull(shadow.target);
            if (isHarmless(target)) {
                shadow.closed = true;
                return;
            }
            Held locks = strand.locks == null || Layout.of(target.getClass()).random ? null : strand.locks;
            Guarded present = new Guarded(watch.now | strand.placeOf(site), writes, locks);
            Cell place = new Cell(shadow, target, stamps, index, cell);

            compare(place, new Guarded(stamps[index], true, null), present, site);
            compare(place, new Guarded(stamps[index + 1], false, null), present, site);
            List<Guarded> list = shadow.guarded == null ? List.of() : shadow.guarded.getOrDefault(cell, List.of());
            for (Guarded each : list) {
                compare(place, each, present, site);
            }
            if (writes && locks != null) {
                noteLockedWrite(place);
            }
            keep(place, present);
        } finally {
            strand.muted--;
        }
    }

    /** Nobody expects these generators to repeat, and the JDK's formats all write to one position that none reads. */
    private static boolean isHarmless(Object target) {
        return target instanceof ThreadLocalRandom
                || target instanceof SecureRandom
                || target.getClass().getName().equals("java.text.DontCareFieldPosition");
    }

    private void noteLockedWrite(Cell cell) {
        Scope scope = watch.running;
        if (scope != null && Publication.hasBirths(scope) && (cell.number >= 0 || cell.target instanceof Object[])) {
            if (scope.lockedWrites == null) {
                scope.lockedWrites = new ArrayList<>();
            }
            scope.lockedWrites.add(cell);
        }
    }

    private void keep(Cell cell, Guarded access) {
        Scope reader = watch.beside(cell.stamps[cell.index + 1]);
        // Overlapped systems are joined in the order of their starts, so one's read cannot stand for the next one's.
        boolean outlivesReader = !access.writes() && reader != null && reader.overlapped;
        if (access.locks() != null || outlivesReader) {
            keepInList(cell, access);
        } else if (access.writes() || reader == null) {
            cell.stamps[cell.index + (access.writes() ? 0 : 1)] = access.stamp();
        }
    }

    private void keepInList(Cell cell, Guarded access) {
        if (cell.shadow.guarded == null) {
            cell.shadow.guarded = new HashMap<>();
        }
        List<Guarded> list = cell.shadow.guarded.computeIfAbsent(cell.number, unused -> new ArrayList<>());
        for (Guarded each : list) {
            Scope scope = watch.beside(each.stamp());
            if (each.covers(access) && scope != null && scope == watch.running) {
                return;
            }
        }
        list.removeIf(
                each -> each.stamp() < watch.floor || (watch.beside(each.stamp()) == null && access.covers(each)));
        if (list.size() == MOST_GUARDED) {
            list.remove(MOST_GUARDED / 2);
        }
        list.add(access);
    }

    private void compare(Cell cell, Guarded earlier, Guarded present, int site) {
        Scope scope = earlier.writes() || present.writes() ? watch.beside(earlier.stamp()) : null;
        if (scope == null || cell.shadow.closed || isMeantByLibrary(cell, earlier, present)) {
            return;
        }
        Object lock = Held.between(earlier.locks(), present.locks());
        Variable variable = cell.variable();
        boolean safe = lock != null || (variable != null && variable.isVolatile && isDoubleChecked(earlier, present));
        Meeting meeting = new Meeting(siteOf(earlier.stamp()), siteOf(present.stamp()), site, safe);
        boolean mayBeThreads = watch.threadValues.areUsedIn(scope) && !(cell.target instanceof Variable);
        if (mayBeThreads && watch.threadValues.areKnownToOwn(cell.target, meeting)) {
            cell.shadow.closed = true;
            return;
        }
        Set<Meeting> seen = safe || Console.onlyWarns() ? printed : scope.findings.seen();
        if (!seen.contains(meeting)) {
            Callers callers = new Callers();
            if (isBookkeeping(cell, callers)) {
                cell.shadow.closed = cell.isAtomic() || (present.writes() && !cell.isGamesField());
                return;
            }
            if (mayBeThreads && watch.threadValues.proveToOwn(cell.target, meeting, watch.roots())) {
                cell.shadow.closed = true;
                return;
            }
            seen.add(meeting);
            if (safe) {
                note(cell, lock, describe(cell, null, scope, earlier, present, callers));
            } else {
                report(cell, scope, earlier, present, callers);
            }
        }
        // The fields of the game are told apart. Any other object gets one report, however many of its cells race.
        cell.shadow.closed = !safe && !cell.isGamesField();
    }

    /** A library that declares a field volatile has thought of threads, and may guard its other fields by it. */
    private static boolean isMeantByLibrary(Cell cell, Guarded earlier, Guarded present) {
        Variable variable = cell.variable();
        if (variable == null || variable.inGame) {
            return false;
        }
        if (variable.isMemo) {
            return earlier.writes() && present.writes();
        }
        Layout owner = Layout.of(variable.declaringClass());
        return owner.isLibrary()
                && (variable.isVolatile
                        || (isDoubleChecked(earlier, present)
                                && owner.variables.stream().anyMatch(each -> each.isVolatile)));
    }

    /** Whether one access writes under a lock, and the other only reads. */
    private static boolean isDoubleChecked(Guarded earlier, Guarded present) {
        return earlier.writes() != present.writes() && (earlier.writes() ? earlier : present).locks() != null;
    }

    private static boolean isBookkeeping(Cell cell, Callers callers) {
        if (cell.isAtomic()) {
            return !callers.areGameCallingConcurrentClass();
        }
        return (!Layout.of(cell.target.getClass()).random && callers.areJdkAtWork())
                || callers.arePrinting()
                || callers.areInLibrarysOwnFormat()
                || callers.areMocking();
    }

    private void note(Cell cell, @Nullable Object lock, Conflict conflict) {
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
    private void report(Cell cell, Scope scope, Guarded earlier, Guarded present, Callers callers) {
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

    private static boolean hasTwoWriters(Cell cell, Scope scope, Guarded earlier, Guarded present) {
        long last = cell.stamps[cell.index];
        long first = (earlier.writes() ? earlier : present).stamp();
        return last >= scope.start && !scope.unitAt(last).equals(scope.unitAt(first));
    }

    private Conflict describe(
            Cell cell, @Nullable Route route, Scope scope, Guarded earlier, Guarded present, Callers callers) {
        Unit later = scope.overlapped ? unitBeside(scope) : scope.unitAt(present.stamp());
        return new Conflict(
                cell.describe(route),
                accessOf(scope, scope.unitAt(earlier.stamp()), earlier),
                accessOf(scope, later, present),
                scope.overlapped,
                callers);
    }

    private static Access accessOf(Scope scope, Unit unit, Guarded access) {
        return new Access(
                unit,
                access.writes(),
                scope.hasOwnLock(access.locks()),
                Site.get(siteOf(access.stamp())).toString());
    }

    /** What runs beside an overlapped system: a section's unit, or else code that only the stack can name. */
    private Unit unitBeside(Scope overlap) {
        Scope scope = watch.running;
        return scope == null || scope == overlap.outer ? new Unit(null, null) : scope.unitAt(watch.now);
    }

    private static int siteOf(long stamp) {
        return (int) (stamp & (Watch.TICK - 1));
    }

    /** Two places that conflict, with the site of the later access itself. */
    record Meeting(int earlier, int later, int site, boolean safe) {}
}
