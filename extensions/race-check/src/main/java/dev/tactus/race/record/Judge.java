package dev.tactus.race.record;

import dev.tactus.race.code.Layout;
import dev.tactus.race.code.Site;
import dev.tactus.race.code.Variable;
import dev.tactus.race.jit.DontInline;
import dev.tactus.race.report.Access;
import dev.tactus.race.report.Callers;
import dev.tactus.race.report.Conflict;
import dev.tactus.race.report.Console;
import dev.tactus.race.report.Unit;
import java.lang.reflect.Array;
import java.nio.Buffer;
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
            Cell place = new Cell(shadow, target, stamps, index, cell, site);

            compare(place, stamps[index], true, null, present);
            compare(place, stamps[index + 1], false, null, present);
            List<Guarded> list = shadow.guarded == null ? List.of() : shadow.guarded.getOrDefault(cell, List.of());
            for (Guarded each : list) {
                compare(place, each.stamp(), each.writes(), each.locks(), present);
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

    private void compare(Cell cell, long stamp, boolean wrote, @Nullable Held locks, Guarded present) {
        Scope scope = wrote || present.writes() ? watch.beside(stamp) : null;
        if (scope == null || cell.shadow.closed) {
            return;
        }
        Variable variable = cell.variable();
        Object lock = Held.between(locks, present.locks());
        // Double-checked locking, as in Kotlin's lazy: a volatile field is written under a lock and read without.
        boolean published = variable != null
                && variable.isVolatile
                && wrote != present.writes()
                && (wrote ? locks : present.locks()) != null;
        boolean safe = lock != null || published;
        // The fields of the game are told apart. Any other object gets one report, however many of its cells race.
        boolean byField = variable != null && variable.inGame;

        Meeting meeting = new Meeting(siteOf(stamp), siteOf(present.stamp()), cell.site, safe);
        Set<Meeting> seen = safe || Console.onlyWarns() ? printed : scope.findings.seen();
        if (!seen.contains(meeting)) {
            Callers callers = new Callers();
            boolean isJdks = !Layout.of(cell.target.getClass()).random && callers.areJdkAtWork();
            if (isJdks || callers.arePrinting()) {
                cell.shadow.closed = present.writes() && !byField;
                return;
            }
            seen.add(meeting);
            Conflict conflict = describe(cell, scope, stamp, wrote, present, callers);
            if (safe) {
                String guard = lock == null ? conflict.what() : lock.getClass().getName();
                Console.printOnce("order " + conflict.parties() + " " + guard, conflict.toNote());
            } else {
                scope.findings.add(
                        keyOf(conflict, byField), conflict, () -> hasTwoWriters(cell, scope, stamp, wrote, present));
            }
        }
        cell.shadow.closed = !safe && !byField;
    }

    private boolean hasTwoWriters(Cell cell, Scope scope, long stamp, boolean wrote, Guarded present) {
        long last = cell.stamps[cell.index];
        long first = wrote ? stamp : present.stamp();
        return last >= scope.start && !scope.unitAt(last).equals(scope.unitAt(first));
    }

    private static String keyOf(Conflict conflict, boolean byField) {
        if (byField) {
            return conflict.parties() + " " + conflict.what();
        }
        String first = conflict.earlier().line();
        String second = conflict.later().line();
        return conflict.parties() + (first.compareTo(second) < 0 ? List.of(first, second) : List.of(second, first));
    }

    private Conflict describe(Cell cell, Scope scope, long stamp, boolean wrote, Guarded present, Callers callers) {
        Unit later = scope.overlapped ? unitBeside(scope) : scope.unitAt(present.stamp());
        return new Conflict(
                cell.label(),
                cell.target.getClass(),
                new Access(scope.unitAt(stamp), wrote, Site.get(siteOf(stamp)).toString()),
                new Access(
                        later,
                        present.writes(),
                        Site.get(siteOf(present.stamp())).toString()),
                scope.overlapped,
                callers);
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

    private static final class Cell {
        final Shadow shadow;
        final Object target;
        final long[] stamps;
        final int index;
        final int number;
        final int site;

        Cell(Shadow shadow, Object target, long[] stamps, int index, int number, int site) {
            this.shadow = shadow;
            this.target = target;
            this.stamps = stamps;
            this.index = index;
            this.number = number;
            this.site = site;
        }

        @Nullable
        Variable variable() {
            if (target instanceof Variable staticField) {
                return staticField;
            }
            return number < 0 ? null : Layout.of(target.getClass()).variables.get(number);
        }

        String label() {
            Variable variable = variable();
            if (variable != null) {
                return variable.labelIn(target.getClass());
            }
            if (target instanceof Buffer) {
                return "byte " + ~number + " of a direct buffer";
            }
            String type = target.getClass().getSimpleName();
            return "slot " + ~number + " of " + type.replaceFirst("\\[", "[" + Array.getLength(target));
        }
    }
}
