package dev.tactus.processor.check;

import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Saving;
import dev.tactus.processor.model.problem.Problem;
import java.util.Objects;
import java.util.function.Consumer;

/** A saveable schedule forgets nothing. */
final class SavingRule {
    private SavingRule() {}

    static void check(Plan plan, Consumer<Problem> problems) {
        Saving saving = plan.schedule().saving();
        if (saving != null) {
            saving.items(plan).stream()
                    .map(Saving.Item::forgotten)
                    .filter(Objects::nonNull)
                    .forEach(problems);
        }
    }
}
