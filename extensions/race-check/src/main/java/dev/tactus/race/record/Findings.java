package dev.tactus.race.record;

import dev.tactus.race.DataRaceError;
import dev.tactus.race.report.Conflict;
import dev.tactus.race.report.Console;
import dev.tactus.race.report.Subject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The distinct races of one scope. */
final class Findings {
    private @Nullable Set<Judge.Meeting> seen;
    private @Nullable Set<String> causes;
    private @Nullable Map<String, Race> races;

    Set<Judge.Meeting> seen() {
        if (seen == null) {
            seen = new HashSet<>();
        }
        return seen;
    }

    Set<String> causes() {
        if (causes == null) {
            causes = new HashSet<>();
        }
        return causes;
    }

    /** Whether several units write is asked when the scope ends: a counter and a neighbour begin alike. */
    void add(String key, Conflict conflict, BooleanSupplier severalWrite) {
        if (races == null) {
            races = new LinkedHashMap<>();
        }
        races.putIfAbsent(key, new Race(conflict, severalWrite, new ArrayList<>()));
    }

    /** Notes another subject of the race on the same lines. An {@code ignore=} would have to name them all. */
    void addToReportOf(Conflict conflict) {
        for (Race race : races == null ? List.<Race>of() : races.values()) {
            if (race.conflict.lines().equals(conflict.lines())) {
                race.others.add(conflict.subject());
            }
        }
    }

    /** Prints the races, or returns the first with the others suppressed. */
    @Nullable
    DataRaceError report() {
        if (races == null) {
            return null;
        }
        DataRaceError first = null;
        for (Map.Entry<String, Race> entry : races.entrySet()) {
            Race race = entry.getValue();
            DataRaceError error = race.conflict.toError(race.severalWrite.getAsBoolean(), race.others);
            if (Console.onlyWarns()) {
                Console.printOnce(entry.getKey(), () -> String.valueOf(error.getMessage()));
            } else if (first == null) {
                first = error;
            } else {
                first.addSuppressed(error);
            }
        }
        return first;
    }

    private record Race(Conflict conflict, BooleanSupplier severalWrite, List<Subject> others) {}
}
