package dev.tactus.processor.check;

import dev.tactus.processor.model.Captions;
import dev.tactus.processor.model.Reach;
import dev.tactus.processor.model.Safety;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Tag;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a system that leaves the calling thread may not do, whatever runs beside it. */
final class OffThreadRule {
    private OffThreadRule() {}

    static Stream<Problem> check(Map<SystemMethod, Footprint> footprints, UncertainSystems uncertain) {
        return footprints.values().stream()
                .filter(footprint -> !uncertain.ofThread(footprint.system()))
                .flatMap(footprint -> Stream.concat(serialOnly(footprint), sharedByElements(footprint)));
    }

    private static Stream<Problem> serialOnly(Footprint footprint) {
        return oneForEachValue(footprint.reach().uses().stream()
                        .filter(use -> footprint.safety(use.value()) == Safety.SERIAL_ONLY))
                .map(use -> serialOnly(footprint, use));
    }

    private static Problem serialOnly(Footprint footprint, Reach.Use use) {
        SystemMethod system = footprint.system();
        boolean isReceiver = use.parameter() == null;
        boolean isHeld = use.from() != null && use.from().parameter() == null;
        String how = isReceiver ? "runs on" : isHeld ? "holds, through its constructor," : "takes";
        return Tag.RACE
                .at(footprint.site(use))
                .cause(
                        "%s is %s, but %s %s, which only the calling thread may use.",
                        system, Captions.word(system.mode()), how, Footprint.describe(use))
                .fix(
                        isReceiver
                                ? "Make the method static, and take the resources that it needs."
                                : "Take it in a serial system instead, such as a @Synchronize one.")
                .orAt(List.of(system.modeSite()));
    }

    /** Each element of a parallel loop runs beside the others, so the loop may write nothing else. */
    private static Stream<Problem> sharedByElements(Footprint footprint) {
        SystemMethod system = footprint.system();
        String cause = system.name() + " runs for many elements at once, and all of them ";
        List<Reach.Use> written = writtenByAllElements(footprint).toList();
        if (!written.isEmpty() && written.get(0).parameter() == null) {
            return Stream.of(Tag.RACE
                    .at(system.modeSite())
                    .cause("%sshare the fields of %s.", cause, system.type())
                    .fix("Make it static, or mark the class @Shared if its fields are safe."));
        }
        return oneForEachValue(written.stream())
                .map(use -> Tag.RACE
                        .at(footprint.site(use))
                        .cause(cause + "write " + Footprint.describe(use) + ".")
                        .fix(
                                "Write to it through Deferred or in a @Synchronize system, or mark it @Shared if it is safe.")
                        .orAt(List.of(system.modeSite())));
    }

    static Stream<Reach.Use> writtenByAllElements(Footprint footprint) {
        SystemMethod system = footprint.system();
        return system.mode() == SystemMethod.Mode.PARALLEL
                        && system.call().forEach().isPresent()
                ? footprint.written().filter(use -> !Footprint.isElements(use) && use.guard() == null)
                : Stream.empty();
    }

    private static Stream<Reach.Use> oneForEachValue(Stream<Reach.Use> uses) {
        Map<Value, Reach.Use> first = new LinkedHashMap<>();
        uses.forEach(use -> first.putIfAbsent(use.value(), use));
        return first.values().stream();
    }
}
