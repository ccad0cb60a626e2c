package dev.tactus.race.record;

import dev.tactus.race.code.Layout;
import dev.tactus.race.code.Variable;
import dev.tactus.race.report.Callers;
import java.security.SecureRandom;
import java.util.concurrent.ThreadLocalRandom;

/** The conflicts that are no race. */
final class Exemptions {
    private Exemptions() {}

    /** Nobody expects these generators to repeat, and the JDK's formats all write to one position that none reads. */
    static boolean isHarmless(Object target) {
        return target instanceof ThreadLocalRandom
                || target instanceof SecureRandom
                || target.getClass().getName().equals("java.text.DontCareFieldPosition");
    }

    /** A library that declares a field volatile has thought of threads, and may guard its other fields by it. */
    static boolean isMeantByLibrary(Cell cell, RecordedAccess earlier, RecordedAccess present) {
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
    static boolean isDoubleChecked(RecordedAccess earlier, RecordedAccess present) {
        return earlier.writes() != present.writes() && (earlier.writes() ? earlier : present).locks() != null;
    }

    static boolean isBookkeeping(Cell cell, Callers callers) {
        if (cell.isAtomic()) {
            return !callers.areGameCallingConcurrentClass();
        }
        return (!Layout.of(cell.target.getClass()).random && callers.areJdkAtWork())
                || callers.arePrinting()
                || callers.areInLibrarysOwnFormat()
                || callers.areMocking();
    }
}
