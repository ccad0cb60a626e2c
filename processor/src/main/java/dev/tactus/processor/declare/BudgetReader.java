package dev.tactus.processor.declare;

import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.model.trait.BudgetTrait;
import dev.tactus.processor.source.SourceClass;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads {@code @Budget}. */
final class BudgetReader {
    private BudgetReader() {}

    static Optional<BudgetTrait> read(Mirror mirror, Symbols symbols, Consumer<Problem> problems) {
        int members = mirror.number("members").intValue();
        double seconds = mirror.number("seconds").doubleValue();
        if (mirror.element() instanceof SourceClass type && symbols.isPhase(type)) {
            problems.accept(mirror.problem(
                    Tag.MISPLACED, "has no meaning, since that is a phase.", "Move it to the systems that it is for."));
        } else if (mirror.has("members") == mirror.has("seconds")) {
            problems.accept(mirror.problem(
                    Tag.INVALID_VALUE,
                    mirror.has("members") ? "has both members and seconds." : "has no limit.",
                    "Give either members or seconds."));
        } else if (mirror.has("members") && members < 1) {
            problems.accept(mirror.problem(Tag.INVALID_VALUE, "has members = " + members + ".", "Give 1 or more."));
        } else if (mirror.has("seconds") && !(seconds >= 1e-9 && seconds <= 1e9)) {
            problems.accept(mirror.problem(
                    Tag.INVALID_VALUE, "has seconds = " + seconds + ".", "Give a time from 1e-9 to 1e9."));
        } else {
            return Optional.of(new BudgetTrait(members, seconds, mirror.site()));
        }
        return Optional.empty();
    }
}
