package dev.tactus.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.tactus.processor.model.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** The members of a dispatcher while it is being written. */
final class Draft {
    /** The parts of the class, in the order that a reader meets them. */
    enum Part {
        PHASES,
        EVENTS,
        MACHINERY
    }

    /** A field, and what it is set to. Null leaves it to the runtime. */
    record Field(TypeName type, String name, @Nullable CodeBlock value) {}

    private final ClassName type;
    private final Names names;
    private final Shards shards;
    private final List<Field> supplied = new ArrayList<>();
    private final List<Field> parts = new ArrayList<>();
    private final List<CodeBlock> setUp = new ArrayList<>();
    private final Map<Part, List<Optional<MethodSpec>>> methods = new TreeMap<>();
    private final List<TypeSpec> nested = new ArrayList<>();

    Draft(Plan plan) {
        this.type = plan.schedule().root().dispatcher();
        this.names = new Names(plan);
        this.shards = new Shards(plan, names);
    }

    Shards shards() {
        return shards;
    }

    Names names() {
        return names;
    }

    ClassName nestedName(String suggestion) {
        return type.nestedClass(names.type(suggestion));
    }

    /** Adds a field for a resource or instance. These are set last, in the order added. */
    void supply(Field field) {
        supplied.add(field);
    }

    /** Adds a field for a part of the machinery, which needs nothing from the root, and returns its name. */
    String part(String suggestion, TypeName fieldType, @Nullable CodeBlock value) {
        String name = names.variable(suggestion);
        addPart(new Field(fieldType, name, value));
        return name;
    }

    /** Adds a part whose name was needed before its value was known. */
    void addPart(Field field) {
        parts.add(field);
    }

    /** Adds a statement that runs once the parts are made, before any instance is built. */
    void setUp(CodeBlock statement) {
        setUp.add(statement);
    }

    /** Holds a place for a method whose body may add others. */
    Consumer<MethodSpec> reserve(Part part) {
        List<Optional<MethodSpec>> list = methods.computeIfAbsent(part, unused -> new ArrayList<>());
        int index = list.size();
        list.add(Optional.empty());
        return method -> list.set(index, Optional.of(method));
    }

    /** Overrides a hook of the base class, unless there is nothing for it to do. */
    void override(Part part, String name, List<ParameterSpec> parameters, List<Splitter.Item> items, Scope scope) {
        if (!items.isEmpty()) {
            Consumer<MethodSpec> place = reserve(part);
            // A parameter that stands for a value reaches a split method as that value.
            List<ParameterSpec> passedOn = parameters.stream()
                    .filter(parameter -> !parameter.type().equals(RuntimeTypes.TIMELINE))
                    .toList();
            place.accept(MethodSpec.methodBuilder(name)
                    .addAnnotation(Override.class)
                    .addModifiers(Modifier.PROTECTED)
                    .addParameters(parameters)
                    .addCode(new Splitter(this, part, name, passedOn).write(items, scope))
                    .build());
        }
    }

    void add(TypeSpec inner) {
        nested.add(inner);
    }

    List<Field> supplied() {
        return supplied;
    }

    List<Field> parts() {
        return parts;
    }

    List<CodeBlock> setUpStatements() {
        return setUp;
    }

    List<MethodSpec> methods() {
        return methods.values().stream()
                .flatMap(List::stream)
                .flatMap(Optional::stream)
                .toList();
    }

    List<TypeSpec> nested() {
        return nested;
    }
}
