package dev.tactus.processor.model.problem;

import dev.tactus.processor.model.Site;
import java.util.Locale;

/** The kinds of problem. Their labels are stable: users search for them and suppress by them. */
public enum Tag {
    CYCLE,
    UNKNOWN_TARGET,
    CROSS_GROUP,
    UNPLACED,
    MISSING_RESOURCE,
    AMBIGUOUS_RESOURCE,
    RACE,
    CONFLICT,
    DUPLICATE_NAME,
    INACCESSIBLE,
    INVALID_CONDITION,
    INVALID_PARAMETER,
    INVALID_ROOT,
    INVALID_STATE,
    INVALID_SYSTEM,
    INVALID_VALUE,
    MISPLACED,
    NO_INSTANCE,
    NO_SYSTEM,
    UNSAVEABLE,
    INVALID_OPTION,
    INVALID_LOCK,
    ORDER_CHANGED,
    NEEDS_KSP,
    UNKNOWN_ORDER,
    TOO_LARGE,
    UNRESOLVED,
    STALE,
    VERSION_MISMATCH,
    INTERNAL,
    UNSCHEDULED,
    AMBIGUOUS_ORDER;

    public boolean isWarning() {
        return this == UNSCHEDULED || this == AMBIGUOUS_ORDER;
    }

    /** Such as {@code tactus:unknown-target}. */
    public String label() {
        return "tactus:" + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Begins a problem of this kind. */
    public Problem.Draft at(Site site) {
        return new Problem.Draft(this, site, "");
    }

    public Problem.Draft at(Site.Declared declaration) {
        return at(Site.of(declaration));
    }
}
