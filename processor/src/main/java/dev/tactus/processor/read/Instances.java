package dev.tactus.processor.read;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Limits;
import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Tag;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Finds the one instance of each class whose methods are called: the root's own, or else one to build. */
final class Instances {
    /** An instance, and its type as the compiler knows it. */
    record Found(Value value, DeclaredType type) {}

    private final Symbols symbols;
    private final Resources resources;
    private final BiFunction<TypeElement, ExecutableElement, Call> constructors;
    private final Map<TypeElement, Found> known = new HashMap<>();
    private final Set<TypeElement> building = new LinkedHashSet<>();

    Instances(Symbols symbols, Resources resources, BiFunction<TypeElement, ExecutableElement, Call> constructors) {
        this.symbols = symbols;
        this.resources = resources;
        this.constructors = constructors;
    }

    /** {@code site} is what asks for it. */
    Found of(TypeElement type, Site site) {
        Found found = known.get(type);
        if (found == null) {
            if (building.size() >= Limits.CONSTRUCTORS) {
                return new Found(tooDeep(type, site), (DeclaredType) type.asType());
            }
            if (!building.add(type)) {
                return new Found(cycle(type, site), (DeclaredType) type.asType());
            }
            found = find(type);
            building.remove(type);
            known.put(type, found);
        }
        return found;
    }

    private Found find(TypeElement type) {
        DeclaredType own = (DeclaredType) type.asType();
        List<Resources.Entry> supplied = resources.instancesOf(type);
        if (type.equals(resources.root())
                || (supplied.isEmpty() && symbols.lineage(resources.root()).contains(type))) {
            return new Found(
                    resources.rootValue(), (DeclaredType) resources.root().asType());
        }
        if (supplied.size() == 1) {
            TypeMirror given = supplied.get(0).type();
            return new Found(supplied.get(0).value(), (DeclaredType)
                    (given instanceof DeclaredType ? symbols.capture(given) : symbols.types.erasure(given)));
        }
        if (supplied.size() > 1) {
            return new Found(
                    refuse(
                            type,
                            Tag.AMBIGUOUS_RESOURCE,
                            "%s has several instances of %s to run on: %s."
                                    .formatted(
                                            Symbols.name(resources.root()),
                                            Symbols.name(type),
                                            Wording.list(supplied.stream()
                                                    .map(Resources.Entry::name)
                                                    .toList())),
                            "Keep one, or write a static system that takes each with @From."),
                    own);
        }
        return new Found(singleton(type).orElseGet(() -> build(type)), own);
    }

    private Optional<Value> singleton(TypeElement type) {
        // An enum's only constant, or the field that holds a Kotlin object or companion.
        List<VariableElement> constants = Stream.concat(symbols.fields(type).stream(), companionFields(type))
                .filter(field -> field.getKind() == ElementKind.ENUM_CONSTANT || holdsObject(field, type))
                .toList();
        if (constants.size() != 1 || !Access.allows(constants.get(0), resources.home())) {
            return Optional.empty();
        }
        return Optional.of(new Value.Singleton(
                ClassName.get(type),
                ClassName.get(Symbols.owner(constants.get(0))),
                constants.get(0).getSimpleName().toString(),
                SafetyReader.of(type.asType(), symbols),
                SafetyReader.hasFields(type.asType(), symbols)));
    }

    private static Stream<VariableElement> companionFields(TypeElement type) {
        return type.getEnclosingElement() instanceof TypeElement outer && Kotlin.wrote(outer)
                ? ElementFilter.fieldsIn(outer.getEnclosedElements()).stream()
                : Stream.empty();
    }

    private boolean holdsObject(VariableElement field, TypeElement type) {
        boolean named = Symbols.owner(field).equals(type)
                ? field.getSimpleName().contentEquals("INSTANCE")
                : field.getSimpleName().contentEquals(type.getSimpleName());
        return named
                && Symbols.isStatic(field)
                && field.getModifiers().contains(Modifier.FINAL)
                && symbols.types.isSameType(field.asType(), type.asType());
    }

    private Value build(TypeElement type) {
        if (!Access.allows(type, resources.home())) {
            return new Value.Missing("new " + type, Access.refuse(type, Site.of(type), resources.root()));
        }
        List<ExecutableElement> accessible = ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
                .filter(constructor -> Access.allows(constructor, resources.home()))
                .toList();
        Optional<String> obstacle = obstacle(type, accessible);
        if (obstacle.isPresent()) {
            return cannotBuild(type, obstacle.get());
        }
        // Of several constructors, the one that takes the most of what the root has.
        List<Call> calls = accessible.stream()
                .map(constructor -> constructors.apply(type, constructor))
                .sorted(Comparator.comparingInt(call -> -call.arguments().size()))
                .toList();
        List<Call> possible = calls.stream()
                .filter(call -> call.values().noneMatch(Value.Missing.class::isInstance))
                .toList();
        if (possible.size() > 1
                && possible.get(0).arguments().size()
                        == possible.get(1).arguments().size()) {
            return cannotBuild(type, "several of its constructors fit equally well");
        }
        Call chosen = possible.isEmpty() ? calls.get(calls.size() - 1) : possible.get(0);
        return new Value.Instance(
                chosen,
                symbols.isSubclass(type, AutoCloseable.class),
                SafetyReader.of(type.asType(), symbols),
                SafetyReader.hasFields(type.asType(), symbols));
    }

    private static Optional<String> obstacle(TypeElement type, List<ExecutableElement> constructors) {
        if (type.getKind() == ElementKind.ENUM) {
            return Optional.of("it is an enum without exactly one constant");
        }
        if (Symbols.isAbstract(type)) {
            return Optional.of(type.getKind().isInterface() ? "it is an interface" : "it is abstract");
        }
        if (type.getKind() == ElementKind.CLASS
                && type.getEnclosingElement() instanceof TypeElement outer
                && outer.getKind().isClass()
                && !Symbols.isStatic(type)) {
            return Optional.of("it is an inner class that is not static");
        }
        if (!type.getTypeParameters().isEmpty()) {
            return Optional.of("its type arguments are unknown");
        }
        return constructors.isEmpty()
                ? Optional.of("it has no constructor that can be reached from there")
                : Optional.empty();
    }

    private Value cannotBuild(TypeElement type, String obstacle) {
        String simple = Wording.decapitalize(type.getSimpleName().toString());
        return refuse(
                type,
                Tag.NO_INSTANCE,
                "The dispatcher of %s cannot build %s: %s."
                        .formatted(Symbols.name(resources.root()), Symbols.name(type), obstacle),
                "Make its methods static, or supply an instance. "
                        + resources.fixFor(
                                resource -> symbols.classOf(resource)
                                        .filter(type::equals)
                                        .isPresent(),
                                Symbols.name(type.asType()),
                                simple));
    }

    private Value cycle(TypeElement type, Site site) {
        String loop = building.stream()
                .dropWhile(other -> !other.equals(type))
                .map(Symbols::name)
                .collect(joining(" takes "));
        return new Value.Missing(
                "loop " + type,
                new Problem(
                        Tag.CYCLE,
                        site,
                        "These constructors wait for each other: %s takes %s.".formatted(loop, Symbols.name(type)),
                        "Take one of them as a parameter of a system instead."));
    }

    private Value tooDeep(TypeElement type, Site site) {
        return new Value.Missing(
                "deep " + type,
                Limits.passed(
                                site,
                                "The constructors from %s to %s take each other over %d deep"
                                        .formatted(
                                                Symbols.name(building.iterator().next()),
                                                Symbols.name(type),
                                                Limits.CONSTRUCTORS),
                                Limits.CONSTRUCTORS,
                                "Build some of them yourself, and supply them as resources.")
                        .about("constructors of " + resources.root()));
    }

    private static Value refuse(TypeElement type, Tag tag, String cause, String fix) {
        return new Value.Missing("new " + type, new Problem(tag, Site.of(type), cause, fix));
    }
}
