package dev.tactus.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Trigger;
import dev.tactus.processor.model.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Writes the hooks behind {@code run} and {@code runAll}, which enter the trees of phases from outside. */
record HostWriter(Context context, PhaseWriter phases, SystemWriter systems) {
    static boolean isRunnable(Position position) {
        return !position.isBeneathTimer()
                && (position.group().kind() == Trigger.Kind.FRAME
                        || position.group().kind() == Trigger.Kind.EVENT);
    }

    void write() {
        List<Splitter.Item> byClass = new ArrayList<>();
        List<Splitter.Item> eventPhases = new ArrayList<>();
        for (Group group : context.plan().groups()) {
            int before = eventPhases.size();
            group.members()
                    .flatMap(member -> phases.written(member).stream())
                    .filter(phase -> isRunnable(phase.position()))
                    .forEach(phase -> {
                        Member member = phase.position().member();
                        Splitter.Item call = underAncestors(phase);
                        if (member.isAccessible()) {
                            byClass.add(new Splitter.Item(
                                    call.weight(),
                                    scope -> Code.when(
                                            CodeBlock.of("phase == $T.class", member.type()),
                                            call.body().write(scope))));
                        }
                        if (group.trigger().event() != null
                                && phase.position().ancestors().isEmpty()) {
                            eventPhases.add(call);
                        }
                    });
            if (eventPhases.size() > before) {
                eventPhases.add(new Splitter.Item(0, scope -> systems.joinOverlapped(group.trigger())));
            }
        }
        if (!eventPhases.isEmpty()) {
            eventPhases.add(
                    0,
                    new Splitter.Item(
                            0,
                            scope -> systems.joinOverlapped(
                                    context.plan().frame().trigger())));
        }
        context.draft()
                .override(
                        Draft.Part.MACHINERY,
                        "runPhase",
                        List.of(ParameterSpec.builder(RuntimeTypes.ANY_CLASS, "phase")
                                .build()),
                        byClass,
                        context.realTime());
        context.draft().override(Draft.Part.MACHINERY, "runEventPhases", List.of(), eventPhases, context.realTime());
    }

    private Splitter.Item underAncestors(PhaseWriter.Written phase) {
        List<Wrapper> wrappers = Stream.concat(
                        phase.position().ancestors().stream().flatMap(ancestor -> phases.written(ancestor).stream()),
                        Stream.of(phase))
                .flatMap(each -> each.wrappers().stream())
                .toList();
        Expression noEvent = new Expression(Code.NULL, ClassName.OBJECT, Expression.Reach.ABSENT);
        return new Splitter.Item(
                1 + wrappers.size() / 2,
                scope -> Wrapper.nest(wrappers, phase.routine()::statement)
                        .write(scope.with(Value.Given.EVENT, noEvent)));
    }
}
