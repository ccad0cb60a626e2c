package dev.tactus.processor.order;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Tag;
import java.util.ArrayList;
import java.util.List;

/** Explains a phase that has no parent, at the declaration that brought it into the schedule. */
final class UnplacedMessage {
    /** Why the schedule has the phase. */
    private record Reason(String clause, Site site) {}

    private UnplacedMessage() {}

    static Problem of(Schedule schedule, Member phase) {
        List<Reason> reasons = reasons(schedule, phase.type());
        Reason first = reasons.isEmpty() ? new Reason("", phase.site()) : reasons.get(0);
        return Tag.UNPLACED
                .at(first.site())
                .cause("The phase %s%s has no place in the schedule of %s.", phase, first.clause(), schedule.root())
                .fix("Give %s a @Phase, or list it in a @Pipeline or beside the classes that @Schedule lists.", phase)
                .orAt(reasons.stream().map(Reason::site).toList());
    }

    private static List<Reason> reasons(Schedule schedule, ClassName phase) {
        List<Reason> reasons = new ArrayList<>();
        schedule.members()
                .filter(member -> phase.equals(member.traits().place().phase()))
                .forEach(member -> reasons.add(new Reason(
                        ", which holds " + member.name() + ",",
                        member.traits().place().site())));
        schedule.constraints()
                .filter(constraint -> constraint.target().equals(phase))
                .forEach(constraint ->
                        reasons.add(new Reason(", which " + constraint.declaration() + " names,", constraint.site())));
        schedule.arounds().stream()
                .filter(around -> around.phase().equals(phase))
                .forEach(around ->
                        reasons.add(new Reason(", which " + around.call().name() + " wraps,", around.site())));
        if (schedule.open().contains(phase)) {
            reasons.add(new Reason(", which is open,", schedule.root().site()));
        }
        return reasons;
    }
}
