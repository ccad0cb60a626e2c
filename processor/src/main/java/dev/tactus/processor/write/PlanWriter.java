package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Step;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Timer;
import dev.tactus.processor.order.Fingerprints;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.lang.model.element.Modifier;

/** Writes the hook that builds {@code plan()}: the frame's order, and what is known of each phase. */
record PlanWriter(Context context) {
    private static final int NAMES_IN_A_CALL = 100;

    static MethodSpec.Builder signature() {
        return MethodSpec.methodBuilder("describe")
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PROTECTED)
                .returns(RuntimeTypes.COMPILED_PLAN);
    }

    void write() {
        Plan plan = context.plan();
        Fingerprints fingerprints = new Fingerprints(plan);
        List<Splitter.Item> items = new ArrayList<>();
        Lines.constants(plan.frame().systems().map(SystemMethod::id).toList())
                .forEach(names -> items.add(Splitter.Item.of(CodeBlock.of("plan.addSystems(\n$>$>$L$<$<);\n", names))));
        for (Group group : plan.groups()) {
            group.walk((step, ancestors) -> {
                if (step instanceof Step.Block block
                        && plan.live().contains(block.phase())
                        && block.phase().isAccessible()) {
                    boolean runnable = HostWriter.isRunnable(new Position(block.phase(), group.trigger(), ancestors));
                    items.add(Splitter.Item.of(Code.statement(
                            "plan.$L($T.class, $S)",
                            runnable ? "addPhase" : "addInnerPhase",
                            block.phase().type(),
                            fingerprints.of(block))));
                }
            });
        }
        List<Member> idle = plan.schedule()
                .members()
                .filter(member -> member.isAccessible() && !plan.live().contains(member))
                .toList();
        batches(
                idle.stream()
                        .filter(PhaseNode.class::isInstance)
                        .map(Member::type)
                        .sorted()
                        .toList(),
                types -> Code.statement("plan.addEmptyPhases($S,$W$L)", Fingerprints.EMPTY, Code.classLiterals(types)),
                items);
        idle.forEach(member -> controls(member)
                .forEach(control -> items.add(Splitter.Item.of(Code.statement(
                        "plan.addIdle($T.$L, $L)", RuntimeTypes.CONTROL, control, Code.target(member))))));

        Consumer<MethodSpec> place = context.draft().reserve(Draft.Part.MACHINERY);
        Splitter splitter = new Splitter(
                context.draft(),
                Draft.Part.MACHINERY,
                "describe",
                List.of(ParameterSpec.builder(RuntimeTypes.COMPILED_PLAN, "plan")
                        .build()));
        place.accept(signature()
                .addStatement("$1T plan = new $1T($2S)", RuntimeTypes.COMPILED_PLAN, Fingerprints.of(plan))
                .addCode(splitter.write(items, context.supplies()))
                .addStatement("return plan")
                .build());
    }

    private List<String> controls(Member member) {
        List<String> controls = new ArrayList<>();
        if (context.plan().schedule().hasToggle(member)) {
            controls.add("TOGGLE");
        }
        if (member.traits().timer() != null) {
            controls.add(member.traits().timer() instanceof Timer.FixedStep ? "FIXED_STEP" : "TIMER");
        }
        return controls;
    }

    private static <T> void batches(List<T> all, Function<List<T>, CodeBlock> statement, List<Splitter.Item> items) {
        for (int from = 0; from < all.size(); from += NAMES_IN_A_CALL) {
            List<T> batch = all.subList(from, Math.min(all.size(), from + NAMES_IN_A_CALL));
            items.add(new Splitter.Item(1 + batch.size() / 10, scope -> statement.apply(batch)));
        }
    }
}
