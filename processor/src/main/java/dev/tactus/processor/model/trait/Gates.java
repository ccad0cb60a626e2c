package dev.tactus.processor.model.trait;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Site;
import java.util.List;
import java.util.stream.Stream;

/**
 * What can switch a member off, in the order that it is asked.
 *
 * @param inStates the machine must be in some state of each
 */
public record Gates(Toggle toggle, List<AnyState> inStates, List<Condition> conditions) {
    /** Whether there is a toggle, and how it starts. */
    public enum Toggle {
        NONE,
        ON,
        OFF
    }

    /** A {@code @RunIf}, which runs on true, or a {@code @SkipIf}. */
    public record Condition(Call call, boolean runsOn, Site site) {}

    /** An {@code @InState}. */
    public record AnyState(List<ClassName> states, Site site) {}

    /** One list for each {@code @InState}. */
    public List<List<ClassName>> states() {
        return inStates.stream().map(AnyState::states).toList();
    }

    public Stream<Call> calls() {
        return conditions.stream().map(Condition::call);
    }
}
