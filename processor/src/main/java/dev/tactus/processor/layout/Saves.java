package dev.tactus.processor.layout;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.tactus.processor.layout.code.Statement;
import dev.tactus.processor.layout.loops.ElementLoop;
import dev.tactus.processor.layout.loops.PopulationElementLoop;
import dev.tactus.processor.model.Machine;
import dev.tactus.processor.model.Saving;
import dev.tactus.processor.model.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What a saveable dispatcher tells its saves, beyond the parts that are named where they are made. */
record Saves(Context context, Saving saving) {
    /** They follow the building of instances, since a lambda may name a final field only once it is set. */
    List<Statement> statements() {
        List<Statement> lines = new ArrayList<>();
        for (Machine machine : context.schedule().machines()) {
            CodeBlock names = machine.states().stream()
                    .map(state -> CodeBlock.of("$S", state.canonicalName()))
                    .collect(CodeBlock.joining(",$W"));
            String type = machine.type().canonicalName();
            lines.add(Statement.Line.of("saves.machine($S, $L,$W$L)", type, context.field(machine), names)
                    .weighing(1 + machine.states().size() / 3));
        }
        if (context.schedule().host() != null) {
            lines.add(Statement.line("saves.host($L)", context.values().host()));
        }
        List<Saving.Item> items = saving.items(context.plan());
        items.forEach(item -> lines.add(statement(item)));
        Set<Value> saved = items.stream().map(Saving.Item::value).collect(Collectors.toSet());
        context.plan()
                .systems()
                .forEach(system -> ElementLoop.of(context, system)
                        .filter(elements -> elements instanceof PopulationElementLoop
                                && saved.contains(elements.each().source()))
                        .ifPresent(elements -> lines.add(Statement.line(
                                "saves.loop($S, $L)", elements.each().source().name(), elements.loop()))));
        for (Saving.Codec codec : saving.codecs()) {
            lines.add(Statement.line(
                    "saves.codec($S,$Wevent -> event instanceof $T,$W() -> $L)",
                    codec.type().toString(),
                    codec.type(),
                    code(codec.value())));
        }
        for (TypeName type : saving.events()) {
            lines.add(Statement.line("saves.event($S,$Wevent -> event instanceof $T)", type.toString(), type));
        }
        for (TypeName type : saving.unsaved()) {
            String value = context.names().local("saves", "value");
            lines.add(Statement.line("saves.unsaved($1L -> $1L instanceof $2T)", value, type));
        }
        return lines;
    }

    private Statement statement(Saving.Item item) {
        if (item.value() instanceof Value.Hosted hosted) {
            return Statement.line("saves.hosted($S, $T.class)", item.name(), hosted.type());
        }
        String kind = item.isPopulation() ? "population" : "saveable";
        return Statement.line("saves.$L($S, () -> $L)", kind, item.name(), code(item.value()));
    }

    private CodeBlock code(Value value) {
        return context.values().get(value).code();
    }
}
