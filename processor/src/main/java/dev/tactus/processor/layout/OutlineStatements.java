package dev.tactus.processor.layout;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.layout.code.Declaration;
import dev.tactus.processor.layout.code.RuntimeTypes;
import dev.tactus.processor.layout.code.Splitter;
import dev.tactus.processor.layout.code.Statement;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Step;
import dev.tactus.processor.model.Trigger;
import dev.tactus.processor.model.trait.Timer;
import dev.tactus.processor.order.Fingerprints;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The statements that fill a dispatcher's outline: its tree, fingerprints, and what is known only by name. */
record OutlineStatements(
        Context context, Map<Member, PhaseEntryPoint> entryPoints, String dispatcher, Fingerprints fingerprints) {
    List<Statement> statements() {
        Plan plan = context.plan();
        List<Statement> lines = new ArrayList<>(List.of(Statement.line("digest($S)", Fingerprints.of(plan))));
        for (Group group : plan.liveGroups()) {
            Trigger trigger = group.trigger();
            if (trigger.kind() != Trigger.Kind.FRAME) {
                lines.add(Statement.Line.of(trigger.event() != null ? "onEvent()" : "once()")
                        .noting(trigger.name()));
            }
            addTree(group.steps(), lines);
        }
        List<Member> idle = context.schedule()
                .members()
                .filter(member -> member.isAccessible() && !plan.live().contains(member))
                .toList();
        List<ClassName> empty = idle.stream()
                .filter(PhaseNode.class::isInstance)
                .map(Member::type)
                .sorted()
                .toList();
        lines.addAll(Splitter.batches(
                Registration.eachLiteral(empty),
                batch -> CodeBlock.of("emptyPhases($S,$W$L)", Fingerprints.EMPTY, batch)));
        for (Member member : idle) {
            controls(member)
                    .forEach(control -> lines.add(Statement.line(
                            "idle($T.$L, $L)", RuntimeTypes.CONTROL, control, Registration.target(member))));
        }
        addBundles(lines);
        return lines;
    }

    private void addTree(List<Step> steps, List<Statement> lines) {
        // Serial neighbours share a call, since the compiler's time goes by the number of calls.
        List<CodeBlock> serial = new ArrayList<>();
        for (Step step : context.plan().live(steps)) {
            if (step instanceof Step.Single single && !single.system().isOffThread()) {
                serial.add(CodeBlock.of("$S", single.system().id()));
                continue;
            }
            lines.addAll(systems(serial));
            serial.clear();
            if (step instanceof Step.Block block) {
                lines.add(new Statement.Line(phase(block), "", 2));
                addTree(block.steps(), lines);
                lines.add(Statement.Line.of("end()").noting(block.phase().name()));
            } else {
                step.own().forEach(system -> lines.add(Statement.line("concurrent($S)", system.id())));
            }
        }
        lines.addAll(systems(serial));
    }

    private static List<Statement> systems(List<CodeBlock> ids) {
        return Splitter.batches(ids, batch -> CodeBlock.of("systems($L)", batch));
    }

    private CodeBlock phase(Step.Block block) {
        PhaseNode phase = block.phase();
        PhaseEntryPoint entryPoint = requireNonNull(entryPoints.get(phase));
        CodeBlock.Builder line = CodeBlock.builder().add("phase($S", phase.id());
        if (phase.isAccessible()) {
            line.add(", $T.class, $S", phase.type(), fingerprints.of(block));
        }
        line.add(")");
        if (entryPoint.method() != null) {
            line.add("$Z.runBy($L)", reference(entryPoint.method()));
        }
        if (entryPoint.gate() != null) {
            line.add("$Z.gatedBy($L)", reference(entryPoint.gate()));
        }
        Probes probes = new Probes(context, phase);
        if (entryPoint.hasCommonGates() && probes.areOn()) {
            String test = Probes.admission(entryPoint.position().startsGameClock());
            line.add("$Z.gatedBy($L.$L::$L)", dispatcher, probes.field(), test);
        } else if (entryPoint.hasCommonGates()) {
            line.add(".pausable()");
        }
        return line.add(phase.traits().timer() != null ? ".timed()" : "").build();
    }

    /** A phase of an event runs without one when it is run by hand. */
    private CodeBlock reference(Declaration.Method method) {
        return CodeBlock.of(method.parameters().isEmpty() ? "$L::$L" : "() -> $L.$L(null)", dispatcher, method.name());
    }

    private List<String> controls(Member member) {
        List<String> controls = new ArrayList<>();
        if (context.schedule().hasToggle(member)) {
            controls.add("TOGGLE");
        }
        if (member.traits().timer() != null) {
            controls.add(member.traits().timer() instanceof Timer.FixedStep ? "FIXED_STEP" : "TIMER");
        }
        return controls;
    }

    /** Only the members that have something for a call to reach are named. */
    private void addBundles(List<Statement> lines) {
        Set<ClassName> targets = context.schedule()
                .members()
                .filter(member -> member.isAccessible() && !controls(member).isEmpty())
                .map(Member::type)
                .collect(Collectors.toSet());
        new TreeMap<>(context.schedule().bundles())
                .forEach((bundle, members) -> lines.addAll(Splitter.batches(
                        Registration.eachLiteral(
                                members.stream().filter(targets::contains).toList()),
                        batch -> CodeBlock.of("bundle($T.class,$W$L)", bundle, batch))));
    }
}
