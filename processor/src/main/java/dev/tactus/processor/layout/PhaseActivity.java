package dev.tactus.processor.layout;

import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.layout.code.Layer;
import dev.tactus.processor.layout.code.Names;
import dev.tactus.processor.layout.code.Splitter;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Step;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Whether toggles and states leave anything on in a timed phase. While they do not, its timer stands still.
 *
 * @param anyOn the test, with the methods behind it
 * @param hasToggles whether the answer can change within a frame, as it cannot for states alone
 */
record PhaseActivity(Probes probes, Layer.Check anyOn, boolean hasToggles) {

    /** Empty for a system, and for a phase that holds something which is always on. */
    static Optional<PhaseActivity> of(Context context, Position position, List<Step> steps) {
        Set<List<CodeBlock>> ways = new LinkedHashSet<>();
        if (!(position.member() instanceof PhaseNode phase)
                || !addTests(context, position, phase, steps, List.of(), ways)) {
            return Optional.empty();
        }
        List<CodeBlock> tests =
                ways.stream().map(way -> CodeBlock.join(way, " && ")).toList();
        Layer.Check anyOn =
                Splitter.of(context.names(), Names.of(phase) + "HasAnythingOn").anyOf(tests);
        boolean hasToggles = steps.stream().flatMap(Step::members).anyMatch(context.schedule()::hasToggle);
        return Optional.of(new PhaseActivity(new Probes(context, phase), anyOn, hasToggles));
    }

    /** Adds the tests that each system or callback in a phase is under. Returns false if one is under none. */
    private static boolean addTests(
            Context context,
            Position timed,
            PhaseNode phase,
            List<Step> steps,
            List<CodeBlock> outer,
            Set<List<CodeBlock>> ways) {
        if (context.resumesTasks(phase)) {
            ways.add(outer);
        }
        if (context.schedule().isOpen(phase)) {
            ways.add(with(outer, List.of(CodeBlock.of("$L.hasCallbacks()", Callbacks.field(context, phase)))));
        }
        for (Step step : steps) {
            for (Member member : step.own()) {
                if (context.plan().live().contains(member) && !ways.contains(List.of())) {
                    List<CodeBlock> inner = with(outer, new Switches(context, member).tests(timed.isInEvent()));
                    if (step instanceof Step.Block block) {
                        addTests(context, timed, block.phase(), block.steps(), inner, ways);
                    } else {
                        ways.add(inner);
                    }
                }
            }
        }
        return !ways.isEmpty() && !ways.contains(List.of());
    }

    private static List<CodeBlock> with(List<CodeBlock> tests, List<CodeBlock> more) {
        List<CodeBlock> all = new ArrayList<>(tests);
        more.stream().filter(test -> !tests.contains(test)).forEach(all::add);
        return all;
    }

    Layer.Check check() {
        Probes.Reason reason = hasToggles ? Probes.Reason.TOGGLE : Probes.Reason.STATE;
        return anyOn.testing(probes.reporting(reason, anyOn.test()));
    }
}
