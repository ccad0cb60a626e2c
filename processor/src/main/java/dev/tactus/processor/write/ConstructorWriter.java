package dev.tactus.processor.write;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeSpec;
import dev.tactus.ErrorPolicy;
import dev.tactus.processor.model.Argument;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.RootType;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the fields and the constructor, once the other writers have asked for all that they need. */
record ConstructorWriter(Context context) {
    /** Past this many statements a constructor nears the class file's limit, so it is split and its fields are not final. */
    private static final int MOST_STATEMENTS = 1500;

    static MethodSpec.Builder signature(RootType root, String name) {
        return MethodSpec.constructorBuilder()
                .addJavadoc("Builds a dispatcher on the resources of this root.\n")
                .addModifiers(Modifier.PUBLIC)
                .addParameter(root.type(), name);
    }

    void write(TypeSpec.Builder type) {
        Draft draft = context.draft();
        Schedule schedule = context.plan().schedule();
        String root = context.supplies().rootName();
        boolean split = draft.supplied().size()
                        + draft.parts().size()
                        + draft.setUpStatements().size()
                > MOST_STATEMENTS;
        draft.supplied().forEach(field -> type.addField(declare(field, split).build()));
        List<CodeBlock> setUp = new ArrayList<>();
        for (Draft.Field part : draft.parts()) {
            FieldSpec.Builder field = declare(part, split);
            if (part.value() != null && split) {
                setUp.add(assign(part, split));
            } else if (part.value() != null) {
                field.initializer(part.value());
            }
            type.addField(field.build());
        }
        setUp.addAll(draft.setUpStatements());

        MethodSpec.Builder constructor = signature(schedule.root(), root);
        if (schedule.instrument()) {
            constructor.addCode(
                    "super($>$>$L$<$<);\n",
                    Stream.concat(
                                    Stream.of(CodeBlock.of("$T.$L", ErrorPolicy.class, schedule.onError())),
                                    Lines.constants(context.hooks().table()).stream())
                            .collect(CodeBlock.joining(",\n")));
        } else if (context.catches()) {
            constructor.addStatement("super($T.$L)", ErrorPolicy.class, schedule.onError());
        }
        constructor.addStatement("$T.requireNonNull($L, $S)", Objects.class, root, "The root is null.");
        constructor.addCode(statements("setUp", setUp, split));
        constructor.addCode(guarded(statements(
                "build",
                draft.supplied().stream().map(field -> assign(field, split)).toList(),
                split)));
        // Owned last, so that scripts are unwound while the instances that they use are still open.
        context.supplies()
                .ifUsed(Value.Given.TASKS)
                .ifPresent(tasks -> constructor.addStatement("own($L)", tasks.code()));
        type.addMethod(constructor.build());
    }

    /** What users' constructors need around them: to be kept out of the dispatcher, and to be closed if one throws. */
    private CodeBlock guarded(CodeBlock build) {
        List<Value.Instance> instances = context.plan()
                .calls()
                .flatMap(Call::values)
                .filter(Value.Instance.class::isInstance)
                .map(Value.Instance.class::cast)
                .distinct()
                .toList();
        CodeBlock code = instances.stream()
                        .anyMatch(instance ->
                                instance.closeable() || instance.constructor().throwsChecked())
                ? Code.tryCatch(build, Code.statement("throw abandon(e)"))
                : build;
        boolean exposed = instances.stream()
                .flatMap(instance -> instance.constructor().arguments().stream())
                .map(Argument::value)
                .anyMatch(value -> value == Value.Given.DISPATCHER || value instanceof Value.Sender);
        return exposed
                ? Code.sequence(Code.statement("setBuilding(true)"), code, Code.statement("setBuilding(false)"))
                : code;
    }

    private CodeBlock statements(String name, List<CodeBlock> statements, boolean split) {
        if (!split) {
            return Code.sequence(statements.stream());
        }
        ParameterSpec root = ParameterSpec.builder(
                        context.plan().schedule().root().type(),
                        context.supplies().rootName())
                .build();
        boolean checked = context.plan()
                .calls()
                .flatMap(Call::values)
                .anyMatch(value -> value instanceof Value.Instance instance
                        && instance.constructor().throwsChecked());
        return new Splitter(context.draft(), Draft.Part.MACHINERY, name, List.of(root))
                .write(
                        statements.stream()
                                .map(statement -> checked
                                        ? Code.tryCatch(statement, Code.statement("throw abandon(e)"))
                                        : statement)
                                .map(Splitter.Item::of)
                                .toList(),
                        context.supplies());
    }

    private FieldSpec.Builder declare(Draft.Field field, boolean split) {
        // Before Java 11, each private field that a shard reads would cost the class an accessor.
        FieldSpec.Builder builder = context.draft().shards().areNeeded()
                ? FieldSpec.builder(field.type(), field.name())
                : FieldSpec.builder(field.type(), field.name(), Modifier.PRIVATE);
        return split || field.value() == null ? builder : builder.addModifiers(Modifier.FINAL);
    }

    private CodeBlock assign(Draft.Field field, boolean split) {
        CodeBlock self = split ? context.supplies().code(Value.Given.DISPATCHER) : CodeBlock.of("this");
        return Code.statement("$L.$L = $L", self, field.name(), requireNonNull(field.value()));
    }
}
