package dev.tactus.processor.check;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.Argument;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.Safety;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Tag;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What a system that leaves the calling thread may not do, whatever runs beside it. */
final class OffThreadRule {
    private OffThreadRule() {}

    static Stream<Problem> check(Plan plan, Doubts doubts) {
        return plan.groups().stream()
                .flatMap(group -> group.systems()
                        .filter(system -> system.isOffThread() && !doubts.ofThread(system))
                        .flatMap(system -> Stream.concat(serialOnly(plan, group, system), sharedByElements(system))));
    }

    private static Stream<Problem> serialOnly(Plan plan, Group group, SystemMethod system) {
        ClassName event = system.queuedEvent() != null
                ? system.queuedEvent()
                : group.trigger().event();
        Call call = system.call();
        return call.values()
                .distinct()
                .filter(value -> (value == Value.Given.EVENT && event != null
                                ? plan.schedule().event(event).safety()
                                : value.safety())
                        == Safety.SERIAL_ONLY)
                .map(value -> {
                    Optional<Argument> argument = call.arguments().stream()
                            .filter(each -> each.value().parts().contains(value))
                            .findFirst();
                    boolean isReceiver = value.equals(call.receiver());
                    String how =
                            isReceiver ? "runs on" : argument.isPresent() ? "takes" : "holds, through its constructor,";
                    return new Problem(
                                    Tag.RACE,
                                    argument.map(Argument::site).orElse(system.modeSite()),
                                    "%s is %s, but %s %s, which only the calling thread may use."
                                            .formatted(
                                                    system.name(),
                                                    system.mode().name().toLowerCase(Locale.ROOT),
                                                    how,
                                                    Footprint.describe(value)),
                                    isReceiver
                                            ? "Make the method static, and take the resources that it needs."
                                            : "Take it in a serial system instead, such as a @Synchronize one.")
                            .orAt(List.of(system.modeSite()));
                });
    }

    /** Each element of a parallel loop runs beside the others, so the loop may write nothing else. */
    private static Stream<Problem> sharedByElements(SystemMethod system) {
        Call call = system.call();
        if (system.mode() != SystemMethod.Mode.PARALLEL || call.forEach().isEmpty()) {
            return Stream.empty();
        }
        String cause = system.name() + " runs for many elements at once, and all of them ";
        Value receiver = call.receiver();
        if (receiver != null && receiver.hasFields() && receiver.safety() == Safety.PLAIN) {
            return Stream.of(new Problem(
                    Tag.RACE,
                    system.modeSite(),
                    cause + "share the fields of " + Wording.name(system.type()) + ".",
                    "Make it static, or mark the class @Shared if its fields are safe."));
        }
        return Footprint.declaredWrites(call)
                .filter(argument -> argument.value().safety() == Safety.PLAIN)
                .map(argument -> new Problem(
                        Tag.RACE,
                        argument.site(),
                        cause + "write " + Footprint.describe(argument.value()) + ".",
                        "Write to it through Deferred or in a @Synchronize system, or mark it @Shared if it is safe."));
    }
}
