package dev.tactus.race.report;

import dev.tactus.race.DataRaceError;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Two accesses of one field or slot, by different units, of which at least one writes.
 *
 * @param overlapped whether the earlier unit is an overlapped system
 * @param callers those of the later access
 */
public record Conflict(Subject subject, Access earlier, Access later, boolean overlapped, Callers callers) {
    /** The same conflict, with a subject of which more is known. */
    public Conflict about(Subject known) {
        return new Conflict(known, earlier, later, overlapped, callers);
    }

    /** The two lines, in an order that does not depend on which ran first. */
    public String lines() {
        return Stream.of(earlier.line(), later.line()).sorted().toList().toString();
    }

    /** The report of a race. Its advice depends on whether several units write, and on the same lines' other subjects. */
    public DataRaceError toError(boolean severalWrite, List<Subject> others) {
        String advice = Advice.on(this, severalWrite, others).replace(". ", ".\n  ");
        DataRaceError error = new DataRaceError("[tactus:data-race] " + headline() + "\n" + accesses() + "  " + advice);
        error.setStackTrace(callers.trace());
        return error;
    }

    /** The note for accesses that a lock keeps apart. */
    public String toNote() {
        return "[tactus:order] " + parties() + (isOneLoop() ? " changes" : " share") + " state under a lock."
                + " That is safe, but threads take the lock in any order.\n" + accesses()
                + "  If the order matters, hand the change to " + deferral()
                + ". If not, "
                + (subject.staticOwner() == null
                        ? "mark the field or its class @Shared."
                        : Advice.ignore(subject.cause()));
    }

    /** What takes a change that must wait for the join. */
    String deferral() {
        return isOverEntities() ? "defer" : "Deferred";
    }

    /** The system, or the two systems. */
    public String parties() {
        return isOneLoop() ? systemOf(earlier) : systemOf(earlier) + " and " + systemOf(later);
    }

    boolean isOneLoop() {
        return !overlapped
                && Objects.equals(earlier.unit().system(), later.unit().system())
                && earlier.unit().index() != null;
    }

    boolean isRange() {
        return earlier.unit().system() == null && !isOverEntities();
    }

    boolean isOverEntities() {
        return earlier.unit().system() == null && callers.areInEntityLoop();
    }

    String systemOf(Access access) {
        String system = access.unit().system();
        // The lines name the files, so the package would only make the report wider.
        return system == null ? callers.entry() : system.replaceFirst("^(\\p{Ll}[^.]*\\.)+(?=[^.]+\\.)", "");
    }

    private String headline() {
        if (overlapped) {
            return systemOf(earlier) + " is overlapped, and races with " + systemOf(later) + " before its join.";
        }
        if (!isOneLoop()) {
            return parties() + " depend on which of them runs first.";
        }
        String units = isOverEntities() ? "its entities" : isRange() ? "the indices of its forRange" : "its elements";
        return parties() + " depends on the order of " + units + ".";
    }

    private String accesses() {
        int width = Math.max(nameOf(earlier).length(), nameOf(later).length());
        return describe(earlier, width) + describe(later, width) + subject.detail();
    }

    private String describe(Access access, int width) {
        String name = nameOf(access);
        String verb = subject.atomic
                ? (access.writes() ? " gets and sets " : " uses          ")
                : (access.writes() ? " writes " : " reads  ");
        return "    " + name + " ".repeat(width - name.length()) + verb + subject.name() + "  (" + access.line()
                + ")\n";
    }

    private String nameOf(Access access) {
        Unit unit = access.unit();
        if (unit.index() == null) {
            return systemOf(access);
        }
        String part = (unit.system() == null && !isOverEntities() ? "index " : "element ") + unit.index();
        return isOneLoop() ? part : part + " of " + systemOf(access);
    }
}
