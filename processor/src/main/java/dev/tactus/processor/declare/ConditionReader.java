package dev.tactus.processor.declare;

import com.palantir.javapoet.TypeName;
import dev.tactus.RunIf;
import dev.tactus.processor.lookup.Method;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.Kotlin;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceType;
import java.util.List;
import java.util.Optional;

/** Finds the methods that {@code @RunIf} and {@code @SkipIf} name. */
record ConditionReader(Symbols symbols, Problems problems) {
    UnboundConditions read(TraitReader.Use use) {
        return new UnboundConditions(use.mirrors().stream()
                .flatMap(mirror -> read(mirror, use.self()).stream())
                .toList());
    }

    private Optional<UnboundConditions.Condition> read(Mirror mirror, SourceClass self) {
        boolean isSelf =
                mirror.values("value").get(0) instanceof SourceType type && type.kind() == SourceType.Kind.VOID;
        Optional<SourceClass> owner = isSelf
                ? Optional.of(self)
                : mirror.types("value", problems).stream().findFirst();
        // The method is looked for where the annotation was written, so that a subclass cannot change which is meant.
        SourceClass written = Symbols.classOf(mirror.element());
        return owner.flatMap(type -> method(mirror, isSelf ? written : type).map(method -> {
            SourceClass home = written.isFile() ? method.owner() : written;
            return new UnboundConditions.Condition(
                    method.isStatic() && isSelf ? home : type,
                    method.isStatic() ? self : type,
                    method,
                    mirror.is(RunIf.class),
                    mirror);
        }));
    }

    private Optional<SourceFunction> method(Mirror mirror, SourceClass owner) {
        String name = mirror.string("method");
        List<Method> methods = name.isEmpty()
                ? symbols.methods(owner)
                : symbols.ownersOf(owner, type -> !named(type, name).isEmpty()).stream()
                        .flatMap(type -> named(type, name).stream())
                        .toList();
        List<SourceFunction> named = tests(methods);
        List<SourceFunction> visible = named.stream()
                .filter(method -> method.visibility() != Declaration.Visibility.PRIVATE)
                .toList();
        if (visible.size() == 1 || named.size() == 1) {
            return Optional.of((visible.size() == 1 ? visible : named).get(0));
        }
        problems.accept(refusal(mirror, owner, methods, visible));
        return Optional.empty();
    }

    /** Why an annotation names no single test. {@code methods} are those that it could mean. */
    private Problem refusal(Mirror mirror, SourceClass owner, List<Method> methods, List<SourceFunction> visible) {
        String name = mirror.string("method");
        List<String> names = (name.isEmpty() && !visible.isEmpty() ? visible : tests(symbols.methods(owner)))
                .stream().map(SourceFunction::name).distinct().toList();
        String target = owner.label() + (name.isEmpty() ? "" : "." + name);
        Problem.Draft invalid = mirror.problem(Tag.INVALID_CONDITION).cause("names %s, which ", target);
        Problem.Draft unknown = mirror.problem(Tag.UNKNOWN_TARGET).cause("names %s, which ", target);
        if (tests(methods).size() > 1) {
            return name.isEmpty()
                    ? invalid.cause("has several boolean methods: %s.", names).fix("Say which with method = \"name\".")
                    : invalid.cause("is overloaded.").fix("Rename all of its overloads but one.");
        }
        Optional<Problem> hidden = HiddenFunctions.refuseNamed(
                symbols.lineage(owner),
                function -> function.isTest() && (name.isEmpty() || name.equals(function.name())),
                mirror.site());
        if (hidden.isPresent()) {
            return hidden.get();
        }
        if (!name.isEmpty() && methods.stream().anyMatch(method -> !isEquals(method.element()))) {
            return invalid.cause("does not return boolean.").fix("Change its return type.");
        }
        if (symbols.fields(owner).stream().anyMatch(field -> field.name().equals(name))) {
            String fix = names.stream()
                    .filter(getter ->
                            getter.equals(Kotlin.getterOf(name)) || getter.equals("is" + Wording.capitalize(name)))
                    .findFirst()
                    .map("Name its getter, \"%s\"."::formatted)
                    .orElse("Add a boolean method that reads it, and name that.");
            return unknown.cause("is a field, but a condition is a method.").fix(fix);
        }
        String addOne = "Give " + owner.label() + " a boolean method, or name the class that has one.";
        return unknown.cause(name.isEmpty() ? "has no boolean method." : "does not exist.")
                .fix(Wording.suggest(name, names, addOne));
    }

    /** A Kotlin property goes by its own name, as well as by its getter's. */
    private List<Method> named(SourceClass owner, String name) {
        List<Method> methods = symbols.methods(owner, name);
        return methods.isEmpty() && owner.topLevel().isKotlin()
                ? symbols.methods(owner, Kotlin.getterOf(name))
                : methods;
    }

    private static List<SourceFunction> tests(List<Method> methods) {
        return methods.stream()
                .map(Method::element)
                .filter(method ->
                        !isEquals(method) && method.signature().result().is(TypeName.BOOLEAN))
                .toList();
    }

    private static boolean isEquals(SourceFunction method) {
        return method.name().equals("equals") && method.parameters().size() == 1 && !method.isStatic();
    }
}
