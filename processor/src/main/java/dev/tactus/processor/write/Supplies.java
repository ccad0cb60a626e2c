package dev.tactus.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.tactus.processor.model.EventType;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Value;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** The outermost scope: the fields that hold resources, instances and services, each added when first asked for. */
final class Supplies implements Scope {
    private final Plan plan;
    private final Draft draft;
    private final String root;
    private final Map<Value, Expression> known = new HashMap<>();
    private final Map<Value, String> timeViews = new HashMap<>();
    private boolean keepsRoot;
    private @Nullable String failures;

    Supplies(Plan plan, Draft draft) {
        this.plan = plan;
        this.draft = draft;
        this.root = draft.names().variable(Names.of(plan.schedule().root().name()), "root");
    }

    /** The name of the constructor's parameter, and of the field that keeps it if one is needed. */
    String rootName() {
        return root;
    }

    @Override
    public Expression get(Value value) {
        Expression expression = known.get(value);
        if (expression == null) {
            expression = supply(value);
            known.put(value, expression);
        }
        return expression;
    }

    /** The value, if anything has asked for it. */
    Optional<Expression> ifUsed(Value value) {
        return Optional.ofNullable(known.get(value));
    }

    String failures() {
        if (failures == null) {
            failures = draft.part("failures", RuntimeTypes.FAILURES, CodeBlock.of("failures()"));
        }
        return failures;
    }

    /** The field through which an instance's constructor was given {@code FrameTime}, if it was. */
    Optional<String> timeView(Value.Instance instance) {
        if (instance.constructor().arguments().stream().noneMatch(argument -> argument.value() == Value.Given.TIME)) {
            return Optional.empty();
        }
        return Optional.of(timeViews.computeIfAbsent(
                instance,
                unused -> draft.part(
                        Names.of(instance.type()) + "Time",
                        RuntimeTypes.TIME_VIEW,
                        CodeBlock.of("new $T(realTime)", RuntimeTypes.TIME_VIEW))));
    }

    private Expression supply(Value value) {
        if (value instanceof Value.Resource resource) {
            return resource(resource);
        }
        if (value instanceof Value.Instance instance) {
            return instance(instance);
        }
        if (value instanceof Value.Singleton singleton) {
            return new Expression(
                    CodeBlock.of("$T.$L", singleton.holder(), singleton.field()),
                    singleton.type(),
                    Expression.Reach.FIELD);
        }
        if (value instanceof Value.Sender sender) {
            return sender(plan.schedule().event(sender.event()));
        }
        return value instanceof Value.Given given ? service(given) : keptRoot();
    }

    private Expression keptRoot() {
        TypeName type = plan.schedule().root().type();
        if (!keepsRoot) {
            keepsRoot = true;
            draft.supply(new Draft.Field(type, root, CodeBlock.of("$L", root)));
        }
        return Expression.field(root, type);
    }

    private Expression resource(Value.Resource resource) {
        CodeBlock read = switch (resource.access()) {
            case STATIC_FIELD -> CodeBlock.of("$T.$L", plan.schedule().root().name(), resource.name());
            case FIELD -> CodeBlock.of("$L.$L", root, resource.name());
            case METHOD -> CodeBlock.of("$L.$L()", root, resource.name());
            case PROPERTY -> CodeBlock.of("$L.$L()", root, Value.Resource.getterOf(resource.name()));
        };
        if (!resource.replaceable()) {
            return field(resource.name(), resource.type(), read);
        }
        if (resource.access() != Value.Resource.Access.STATIC_FIELD) {
            keptRoot();
        }
        return new Expression(read, resource.type(), Expression.Reach.LIVE);
    }

    private Expression instance(Value.Instance instance) {
        Scope scope = timeView(instance)
                .map(view -> with(Value.Given.TIME, Expression.field(view, RuntimeTypes.TIME_VIEW)))
                .orElse(this);
        CodeBlock built = CodeBlock.of("new $T($L)", instance.type(), Calls.arguments(instance.constructor(), scope));
        return field(
                Names.of(instance.type()),
                instance.type(),
                instance.closeable() ? CodeBlock.of("own($L)", built) : built);
    }

    private Expression field(String suggestion, TypeName type, CodeBlock value) {
        String name = draft.names().variable(suggestion);
        draft.supply(new Draft.Field(type, name, value));
        return Expression.field(name, type);
    }

    private Expression sender(EventType event) {
        String suggestion = Names.of(event.name()) + "Events";
        ClassName type = draft.nestedName(suggestion);
        CodeBlock dispatcher = code(Value.Given.DISPATCHER);
        draft.add(TypeSpec.classBuilder(type)
                .addModifiers(Modifier.PRIVATE, Modifier.FINAL)
                .superclass(ParameterizedTypeName.get(RuntimeTypes.SENDER, event.type()))
                .addMethod(MethodSpec.constructorBuilder()
                        .addStatement("super($L)", dispatcher)
                        .build())
                .addMethod(MethodSpec.methodBuilder("fire")
                        .addAnnotation(Override.class)
                        .addModifiers(Modifier.PUBLIC)
                        .addParameter(event.type(), "event")
                        .addStatement("$L.fire(event)", dispatcher)
                        .build())
                .build());
        return part(suggestion, type, CodeBlock.of("new $T()", type));
    }

    private Expression service(Value.Given given) {
        ClassName dispatcher = plan.schedule().root().dispatcher();
        Value workers = plan.schedule().workers();
        return switch (given) {
            case DISPATCHER -> new Expression(CodeBlock.of("$T.this", dispatcher), dispatcher, Expression.Reach.FIELD);
            case DEFERRED ->
                part(
                        "deferred",
                        RuntimeTypes.DEFERRED_QUEUE,
                        CodeBlock.of("attach(new $T())", RuntimeTypes.DEFERRED_QUEUE));
            case TASKS ->
                part(
                        "tasks",
                        RuntimeTypes.TASK_QUEUE,
                        CodeBlock.of("new $T(clocks, failures())", RuntimeTypes.TASK_QUEUE));
            case WORKERS ->
                workers != null
                        ? get(workers)
                        : part(
                                "workers",
                                RuntimeTypes.WORKERS,
                                CodeBlock.of("own($T.ofCores())", RuntimeTypes.WORKERS));
            case DT, TIME, EVENT, INVOCATION -> throw new IllegalStateException(given + " is out of scope.");
        };
    }

    private Expression part(String suggestion, TypeName type, CodeBlock value) {
        return Expression.field(draft.part(suggestion, type, value), type);
    }
}
