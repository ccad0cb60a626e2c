package dev.tactus.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes the hooks that run the frame, start-up, shutdown and state changes, and the method of each other group. */
record GroupWriter(Context context, PhaseWriter phases, SystemWriter systems) {
    /** Returns the method of each event that has something to run at once. */
    Map<ClassName, Routine> write() {
        Map<ClassName, Routine> handlers = new HashMap<>();
        List<Splitter.Item> exits = new ArrayList<>();
        List<Splitter.Item> entries = new ArrayList<>();
        for (Group group : context.plan().groups()) {
            if (group.members().noneMatch(context.plan().live()::contains)) {
                continue;
            }
            ClassName type = group.trigger().type();
            switch (group.trigger().kind()) {
                case FRAME -> hook("runFrame", phases.items(group));
                case STARTUP -> hook("runStartup", joined(group));
                case SHUTDOWN -> hook("runShutdown", joined(group));
                case EXIT -> exits.add(ifState(type, routine("exit", group, context.realTime())));
                case ENTER -> entries.add(ifState(type, routine("enter", group, context.realTime())));
                case EVENT ->
                    handlers.put(
                            type,
                            routine(
                                    "on",
                                    group,
                                    context.givenTime()
                                            .with(
                                                    Value.Given.EVENT,
                                                    Expression.local(
                                                            "event",
                                                            context.plan()
                                                                    .schedule()
                                                                    .event(type)
                                                                    .type()))));
            }
        }
        List<ParameterSpec> state =
                List.of(ParameterSpec.builder(RuntimeTypes.ANY_CLASS, "state").build());
        context.draft().override(Draft.Part.MACHINERY, "runExit", state, exits, context.realTime());
        context.draft().override(Draft.Part.MACHINERY, "runEnter", state, entries, context.realTime());
        return handlers;
    }

    private void hook(String name, List<Splitter.Item> items) {
        context.draft().override(Draft.Part.PHASES, name, List.of(), items, context.realTime());
    }

    private Routine routine(String prefix, Group group, Scope scope) {
        String name = prefix + Wording.capitalize(group.trigger().type().simpleName());
        Draft.Part part = PhaseWriter.partOf(group.trigger());
        return Routine.define(
                context.draft(),
                part,
                name,
                TypeName.VOID,
                List.of(),
                scope,
                inner -> new Splitter(context.draft(), part, name, List.of()).write(joined(group), inner));
    }

    private List<Splitter.Item> joined(Group group) {
        List<Splitter.Item> items = new ArrayList<>(phases.items(group));
        items.add(new Splitter.Item(0, scope -> systems.joinOverlapped(group.trigger())));
        return items;
    }

    private static Splitter.Item ifState(ClassName state, Routine routine) {
        return new Splitter.Item(
                1, scope -> Code.when(CodeBlock.of("state == $T.class", state), routine.statement(scope)));
    }
}
