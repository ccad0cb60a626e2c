package dev.tactus.processor.layout;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.tactus.processor.layout.code.Declaration;
import dev.tactus.processor.layout.code.Fragment;
import dev.tactus.processor.layout.code.Layer;
import dev.tactus.processor.layout.code.Names;
import dev.tactus.processor.layout.code.Statement;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.StandardPhases;
import dev.tactus.processor.model.Step;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Whether toggles and states leave anything on in a timed phase. While they do not, its timer stands still.
 *
 * @param needs the methods behind the test
 * @param hasToggles whether the answer can change within a frame, as it cannot for states alone
 */
record PhaseActivity(Probes probes, CodeBlock test, Fragment needs, boolean hasToggles) {
    /** HotSpot compiles only methods of up to 8,000 bytes. */
    private static final int MOST_IN_METHOD = 60;

    /** Empty for a system, and for a phase that holds something which is always on. */
    static Optional<PhaseActivity> of(Context context, Position position, List<Step> steps) {
        Set<List<CodeBlock>> ways = new LinkedHashSet<>();
        if (!(position.member() instanceof PhaseNode phase)
                || !addTests(context, position, phase, steps, List.of(), ways)) {
            return Optional.empty();
        }
        List<CodeBlock> tests =
                ways.stream().map(way -> CodeBlock.join(way, " && ")).toList();
        List<Declaration.Method> methods = new ArrayList<>();
        while (tests.size() > 1) {
            List<CodeBlock> calls = new ArrayList<>();
            for (int from = 0; from < tests.size(); from += MOST_IN_METHOD) {
                List<CodeBlock> share = tests.subList(from, Math.min(tests.size(), from + MOST_IN_METHOD));
                Statement answer =
                        new Statement.Line(CodeBlock.of("return $L", CodeBlock.join(share, " ||$W")), "", share.size());
                String name = context.names().method(Names.of(phase) + "HasAnythingOn");
                methods.add(
                        0,
                        Declaration.Method.of(Declaration.Access.PRIVATE, name, List.of(), List.of(answer))
                                .returning(TypeName.BOOLEAN));
                calls.add(methods.get(0).call());
            }
            tests = calls;
        }
        boolean hasToggles = steps.stream().flatMap(Step::members).anyMatch(context.schedule()::hasToggle);
        return Optional.of(
                new PhaseActivity(new Probes(context, phase), tests.get(0), Fragment.declaring(methods), hasToggles));
    }

    /** Adds the tests that each system or callback in a phase is under. Returns false if one is under none. */
    private static boolean addTests(
            Context context,
            Position timed,
            PhaseNode phase,
            List<Step> steps,
            List<CodeBlock> outer,
            Set<List<CodeBlock>> ways) {
        if (phase.type().equals(StandardPhases.RESUME_TASKS) && context.hasTasks()) {
            ways.add(outer);
        }
        if (context.schedule().open().contains(phase.type())) {
            ways.add(with(outer, List.of(CodeBlock.of("$L.hasCallbacks()", Callbacks.field(context, phase)))));
        }
        for (Step step : steps) {
            for (Member member : step.own()) {
                if (context.plan().live().contains(member) && !ways.contains(List.of())) {
                    Switches switches = new Switches(context, member);
                    List<CodeBlock> inner = with(
                            with(outer, switches.hasToggle() ? List.of(switches.isOn()) : List.of()),
                            switches.states(timed.isInEvent()));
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
        return new Layer.Check(
                probes.reporting(hasToggles ? Probes.Reason.TOGGLE : Probes.Reason.STATE, test),
                needs,
                Fragment.NOTHING);
    }
}
