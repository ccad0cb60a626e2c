package dev.tactus.race.record;

import dev.tactus.race.code.Layout;
import dev.tactus.race.code.Variable;
import dev.tactus.race.jit.DontInline;
import dev.tactus.race.report.Callers;
import dev.tactus.race.report.Console;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** The slow way of recording an access: for one that holds a lock, or that meets another unit's. */
final class Judge {
    /** With this many different sets of locks on one cell, a write can hardly be safe against them all. */
    private static final int MOST_LISTED = 16;

    private final Watch watch;
    private final Reporter reporter;

    /** Conflicts that have been printed, and are not looked into again. */
    private final Set<Meeting> printed = new HashSet<>();

    Judge(Watch watch) {
        this.watch = watch;
        reporter = new Reporter(watch);
    }

    /** A cell is a field's slot, or the complement of an array's or a buffer's. */
    @DontInline
    void access(ThreadState thread, Shadow shadow, long[] stamps, int index, int cell, int site, boolean writes) {
        thread.muted++;
        try {
            Object target = Objects.requireNonNull(shadow.target);
            if (Exemptions.isHarmless(target)) {
                shadow.closed = true;
                return;
            }
            HeldLocks locks = thread.locks == null || Layout.of(target.getClass()).random ? null : thread.locks;
            RecordedAccess present = new RecordedAccess(watch.now | thread.placeOf(site), writes, locks);
            Cell place = new Cell(shadow, target, stamps, index, cell);

            compare(place, new RecordedAccess(stamps[index], true, null), present, site);
            compare(place, new RecordedAccess(stamps[index + 1], false, null), present, site);
            List<RecordedAccess> list = shadow.listed == null ? List.of() : shadow.listed.getOrDefault(cell, List.of());
            for (RecordedAccess each : list) {
                compare(place, each, present, site);
            }
            if (writes && locks != null) {
                noteLockedWrite(place);
            }
            keep(place, present);
        } finally {
            thread.muted--;
        }
    }

    private void noteLockedWrite(Cell cell) {
        Scope scope = watch.running;
        if (scope != null
                && Publication.hasNewObjects(scope)
                && (cell.number >= 0 || cell.target instanceof Object[])) {
            if (scope.lockedWrites == null) {
                scope.lockedWrites = new ArrayList<>();
            }
            scope.lockedWrites.add(cell);
        }
    }

    private void keep(Cell cell, RecordedAccess access) {
        Scope reader = watch.beside(cell.stamps[cell.index + 1]);
        // Overlapped systems are joined in the order of their starts, so one's read cannot stand for the next one's.
        boolean outlivesReader = !access.writes() && reader != null && reader.overlapped;
        if (access.locks() != null || outlivesReader) {
            keepInList(cell, access);
        } else if (access.writes() || reader == null) {
            cell.stamps[cell.index + (access.writes() ? 0 : 1)] = access.stamp();
        }
    }

    private void keepInList(Cell cell, RecordedAccess access) {
        if (cell.shadow.listed == null) {
            cell.shadow.listed = new HashMap<>();
        }
        List<RecordedAccess> list = cell.shadow.listed.computeIfAbsent(cell.number, unused -> new ArrayList<>());
        for (RecordedAccess each : list) {
            Scope scope = watch.beside(each.stamp());
            if (each.covers(access) && scope != null && scope == watch.running) {
                return;
            }
        }
        list.removeIf(
                each -> each.stamp() < watch.floor || (watch.beside(each.stamp()) == null && access.covers(each)));
        if (list.size() == MOST_LISTED) {
            list.remove(MOST_LISTED / 2);
        }
        list.add(access);
    }

    private void compare(Cell cell, RecordedAccess earlier, RecordedAccess present, int site) {
        Scope scope = earlier.writes() || present.writes() ? watch.beside(earlier.stamp()) : null;
        if (scope == null || cell.shadow.closed || Exemptions.isMeantByLibrary(cell, earlier, present)) {
            return;
        }
        Object lock = HeldLocks.between(earlier.locks(), present.locks());
        Variable variable = cell.variable();
        boolean safe = lock != null
                || (variable != null && variable.isVolatile && Exemptions.isDoubleChecked(earlier, present));
        Meeting meeting = new Meeting(earlier.site(), present.site(), site, safe);
        boolean mayBeThreads = watch.threadValues.areUsedIn(scope) && !(cell.target instanceof Variable);
        if (mayBeThreads && watch.threadValues.areKnownToOwn(cell.target, meeting)) {
            cell.shadow.closed = true;
            return;
        }
        Set<Meeting> seen = safe || Console.onlyWarns() ? printed : scope.findings.seen();
        if (!seen.contains(meeting)) {
            Callers callers = new Callers();
            if (Exemptions.isBookkeeping(cell, callers)) {
                cell.shadow.closed = cell.isAtomic() || (present.writes() && !cell.isGamesField());
                return;
            }
            if (mayBeThreads && watch.threadValues.proveToOwn(cell.target, meeting, watch.roots())) {
                cell.shadow.closed = true;
                return;
            }
            seen.add(meeting);
            if (safe) {
                reporter.note(cell, lock, scope, earlier, present, callers);
            } else {
                reporter.report(cell, scope, earlier, present, callers);
            }
        }
        // The fields of the game are told apart. Any other object gets one report, however many of its cells race.
        cell.shadow.closed = !safe && !cell.isGamesField();
    }

    /** Two places that conflict, with the site of the later access itself. */
    record Meeting(int earlier, int later, int site, boolean safe) {}
}
