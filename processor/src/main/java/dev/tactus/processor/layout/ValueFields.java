package dev.tactus.processor.layout;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.tactus.processor.layout.code.Declaration;
import dev.tactus.processor.layout.code.Expression;
import dev.tactus.processor.layout.code.Names;
import dev.tactus.processor.layout.code.RuntimeTypes;
import dev.tactus.processor.layout.code.Statement;
import dev.tactus.processor.model.Argument;
import dev.tactus.processor.model.Around;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.EventType;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fields that hold what a schedule's calls take: its root, resources, instances and services. */
public final class ValueFields {
    private final Schedule schedule;
    private final Names names;
    private final String root;

    /** All that the calls reach, in list order, which is the order in which instances are built. */
    private final Set<Value> taken = new LinkedHashSet<>();

    ValueFields(Plan plan, Names names) {
        this.schedule = plan.schedule();
        this.names = names;
        this.root = names.variable(
                schedule.root().name(), "root", Names.of(schedule.root().name()));
        Map<Member, Member> placed = new HashMap<>();
        plan.members().filter(plan.live()::contains).forEach(member -> placed.put(member, member));
        Stream.concat(
                        schedule.members()
                                .map(placed::get)
                                .filter(Objects::nonNull)
                                .flatMap(Member::calls),
                        plan.arounds().stream().map(Around::call))
                .forEach(this::take);
        if (plan.systems().anyMatch(system -> system.mode() == SystemMethod.Mode.PARALLEL)) {
            taken.add(Value.Given.WORKERS);
        }
        plan.ownValues().forEach(this::take);
        // Named now, so that what users named keeps its name and the machinery gives way.
        taken.stream().filter(ValueFields::hasField).forEach(this::get);
    }

    private void take(Call call) {
        if (call.receiver() != null) {
            take(call.receiver());
        }
        call.arguments().forEach(argument -> take(argument.value()));
    }

    /** An instance follows what it is built from. */
    private void take(Value value) {
        if (value instanceof Value.Instance instance && !taken.contains(value)) {
            take(instance.constructor());
        } else if (value instanceof Value.Each each) {
            take(each.source());
        }
        taken.add(value);
    }

    public boolean has(Value value) {
        return taken.contains(value);
    }

    ParameterSpec rootParameter() {
        return ParameterSpec.builder(schedule.root().type(), root).build();
    }

    /** Only a record's components are copied: a final field may not be set yet when the dispatcher is built. */
    private static boolean hasField(Value value) {
        return value instanceof Value.Instance
                || (value instanceof Value.Resource resource
                        && !resource.replaceable()
                        && resource.access() == Value.Resource.Access.METHOD);
    }

    public Expression get(Value value) {
        if (value instanceof Value.Resource resource) {
            return hasField(value)
                    ? field(value, resource.type(), resource.name())
                    : new Expression(read(resource), resource.type());
        }
        if (value instanceof Value.Instance instance) {
            return field(value, instance.type(), Names.of(instance.type()));
        }
        if (value instanceof Value.Hosted hosted) {
            return EngineCalls.instance(host(), hosted);
        }
        if (value instanceof Value.Singleton singleton) {
            return Expression.of(singleton.type(), "$T.$L", singleton.holder(), singleton.field());
        }
        if (value instanceof Value.Sender sender) {
            TypeName event = schedule.event(sender.event()).type();
            return field(
                    value, ParameterizedTypeName.get(RuntimeTypes.EVENTS, event), Names.of(sender.event()) + "Events");
        }
        return value instanceof Value.Given given
                ? service(given)
                : Expression.variable(schedule.root().type(), root);
    }

    private Expression field(Value value, TypeName type, String suggestion) {
        return Expression.variable(type, names.variable(value, "value", suggestion));
    }

    /** The root or a resource, as the constructor reads it. */
    public CodeBlock fromRoot(Value value) {
        return value instanceof Value.Resource resource ? read(resource) : CodeBlock.of("$L", root);
    }

    private CodeBlock read(Value.Resource resource) {
        return switch (resource.access()) {
            case STATIC_FIELD -> CodeBlock.of("$T.$L", schedule.root().name(), resource.name());
            case FIELD -> CodeBlock.of("$L.$L", root, resource.name());
            case METHOD -> CodeBlock.of("$L.$L()", root, resource.name());
            case PROPERTY -> Scope.read(root, Objects.requireNonNull(resource.getter()));
        };
    }

    private Expression service(Value.Given given) {
        return switch (given) {
            case DISPATCHER -> Expression.of(schedule.root().dispatcher(), "this");
            case DEFERRED -> field(given, RuntimeTypes.TURNS, "turn");
            case TASKS -> Expression.of(RuntimeTypes.TASKS, "$L.tasks()", taskQueue());
            case WORKERS ->
                schedule.workers() != null ? get(schedule.workers()) : field(given, RuntimeTypes.WORKERS, "workers");
            default -> throw new IllegalStateException(given + " is out of scope.");
        };
    }

    /** The turns of the driving thread, which are also the schedule's {@code Deferred}. */
    public CodeBlock turn() {
        return service(Value.Given.DEFERRED).code();
    }

    String taskQueue() {
        return names.local("service", "taskQueue");
    }

    String host() {
        return names.local("service", "host");
    }

    private Expression turnTime() {
        return field(Value.Given.TIME, RuntimeTypes.FRAME_TIME, "turnTime");
    }

    /** Whether a value is an instance whose constructor was given {@code FrameTime}. */
    static boolean keepsTime(Value value) {
        return value instanceof Value.Instance instance
                && instance.constructor().arguments().stream()
                        .anyMatch(argument -> argument.value() == Value.Given.TIME);
    }

    boolean anyKeepsTime() {
        return taken.stream().anyMatch(ValueFields::keepsTime);
    }

    private boolean keepsRoot() {
        return taken.stream()
                .anyMatch(value -> value instanceof Value.Root
                        || (value instanceof Value.Resource resource
                                && !hasField(value)
                                && resource.access() != Value.Resource.Access.STATIC_FIELD));
    }

    /** The fields: those that the constructor sets, and then the services. */
    List<Declaration.Field> fields(boolean needsTurns) {
        List<Declaration.Field> fields = new ArrayList<>();
        if (keepsRoot()) {
            fields.add(new Declaration.Field(schedule.root().type(), root, null, Declaration.Field.Kind.MACHINERY));
        }
        taken.stream()
                .filter(ValueFields::hasField)
                .forEach(value -> fields.add(declare(get(value), null, Declaration.Field.Kind.PART)));
        if (needsTurns) {
            fields.add(service(service(Value.Given.DEFERRED), CodeBlock.of("builder.turns()")));
        }
        if (anyKeepsTime()) {
            fields.add(service(turnTime(), CodeBlock.of("new $T(builder.turns(), realTime)", RuntimeTypes.TURN_TIME)));
        }
        if (has(Value.Given.WORKERS) && schedule.workers() == null) {
            fields.add(service(
                    service(Value.Given.WORKERS), CodeBlock.of("builder.own($T.ofCores())", RuntimeTypes.WORKERS)));
        }
        for (Value value : taken) {
            if (value instanceof Value.Sender sender) {
                fields.add(declare(get(value), sender(schedule.event(sender.event())), Declaration.Field.Kind.SENDER));
            }
        }
        return fields;
    }

    /** The resources that are read from the root at each use count as parts too. */
    long uncopiedResources() {
        return taken.stream()
                .filter(value -> value instanceof Value.Resource && !hasField(value))
                .count();
    }

    private static Declaration.Field service(Expression field, CodeBlock value) {
        return declare(field, value, Declaration.Field.Kind.MACHINERY);
    }

    private static Declaration.Field declare(Expression field, @Nullable CodeBlock value, Declaration.Field.Kind kind) {
        return new Declaration.Field(field.type(), field.code().toString(), value, kind);
    }

    /** A class of its own, since all method references would share one call that the JIT could not inline. */
    private CodeBlock sender(EventType event) {
        return CodeBlock.of(
                "new $T(this) {\n$>@$T\npublic void fire($T event) {\n$>$T.this.$L(event);\n$<}\n$<}",
                ParameterizedTypeName.get(RuntimeTypes.SENDER, event.type()),
                Override.class,
                event.type(),
                schedule.root().dispatcher(),
                EventMethods.fireOf(schedule, names, event.name()));
    }

    /** The constructor's first statement. */
    Statement keepRoot() {
        CodeBlock checked = CodeBlock.of("$T.requireNonNull($L, $S)", Objects.class, root, "The root is null.");
        return keepsRoot() ? Statement.line("this.$L = $L", root, checked) : Statement.line("$L", checked);
    }

    /** The statements that copy resources and build instances. */
    List<Statement> build() {
        return taken.stream()
                .filter(ValueFields::hasField)
                .map(value -> Statement.line(
                        "this.$L = $L",
                        get(value).code(),
                        value instanceof Value.Instance instance ? built(instance) : read((Value.Resource) value)))
                .toList();
    }

    private CodeBlock built(Value.Instance instance) {
        Call constructor = instance.constructor();
        Scope scope = new Scope(this, keepsTime(instance) ? turnTime() : Context.REAL_TIME, Map.of());
        for (Argument argument : constructor.arguments()) {
            if (argument.value() instanceof Value.Resource resource
                    && resource.access() == Value.Resource.Access.FIELD
                    && !resource.type().isPrimitive()) {
                String advice = Wording.format(
                        "%s needs %s.%s, which is null. Build the dispatcher after that field has been set.",
                        constructor.description(), schedule.root(), resource.name());
                CodeBlock checked = CodeBlock.of("$T.requireNonNull($L, $S)", Objects.class, read(resource), advice);
                scope = scope.with(resource, new Expression(checked, resource.type()));
            }
        }
        CodeBlock built = scope.call(constructor);
        return instance.closeable() ? CodeBlock.of("builder.own($L)", built) : built;
    }

    List<Value.Instance> instances() {
        return taken.stream()
                .filter(Value.Instance.class::isInstance)
                .map(Value.Instance.class::cast)
                .toList();
    }
}
