package dev.tactus.processor.model.problem;

import dev.tactus.processor.model.RootType;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Wording;
import java.util.Optional;

/** How large a schedule may be. Past any of these comes a {@link Tag#TOO_LARGE} error. */
public final class Limits {
    public static final int PHASES = 1_000;
    /** Of phases within phases. */
    public static final int DEPTH = 250;

    /** Of instances whose constructors take other instances that are yet to be built. */
    public static final int CONSTRUCTORS = 50;
    /** The pairs that {@code @After}, {@code @Before} and {@code @Synchronize} order. */
    public static final int ORDERINGS = 1_000_000;

    public static final int EVENTS = 1_000;

    /** Of the events that each get a {@code fire} and {@code post} of their own. Past it there is no error. */
    public static final int TYPED_EVENTS = 200;

    public static final int SYSTEMS = 20_000;

    /** Of the things that hold state: instances, resources, toggles, timers, queues and parallel systems. */
    public static final int PARTS = 12_000;

    /** The fix for too many systems, events or parts. */
    public static final String SPLIT =
            "Split it into several schedules, and run the dispatcher of one from a system of another.";

    private Limits() {}

    /** The problem of a schedule that has more of something than its limit. */
    public static Optional<Problem> check(RootType root, long count, String what, int limit, String fix) {
        String has = Wording.format("The schedule of %s has %s %s", root.name(), Wording.number(count), what);
        return count <= limit ? Optional.empty() : Optional.of(passed(root.site(), has, limit, fix));
    }

    /** {@code what} is a clause, such as "The schedule of Game has 1,001 phases". */
    public static Problem passed(Site site, String what, int limit, String fix) {
        return new Problem(Tag.TOO_LARGE, site, what + ", and the limit is " + Wording.number(limit) + ".", fix);
    }
}
