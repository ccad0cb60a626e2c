package dev.tactus.processor.read;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.tactus.PhaseType;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Questions about types and their members that the compiler's own utilities leave to their callers. */
final class Symbols {
    final Elements elements;
    final Types types;
    private final Map<TypeElement, List<TypeElement>> lineages = new HashMap<>();
    private final Map<TypeElement, ClassName> names = new HashMap<>();

    Symbols(ProcessingEnvironment environment) {
        elements = environment.getElementUtils();
        types = environment.getTypeUtils();
    }

    /** What messages call a declaration: {@code Movement}, or {@code Movement.steer} for a method or its parameter. */
    static String name(Element element) {
        if (element instanceof TypeElement type) {
            return Wording.name(ClassName.get(type));
        }
        if (element.getKind() == ElementKind.PARAMETER) {
            return name(requireNonNull(element.getEnclosingElement()));
        }
        String owner = name(owner(element));
        return element.getKind() == ElementKind.CONSTRUCTOR
                ? "the constructor of " + owner
                : owner + "." + element.getSimpleName();
    }

    static String name(TypeMirror type) {
        return Wording.type(TypeName.get(type));
    }

    /** The class that declares a method or field. */
    static TypeElement owner(Element member) {
        return (TypeElement) requireNonNull(member.getEnclosingElement());
    }

    static boolean isStatic(Element element) {
        return element.getModifiers().contains(Modifier.STATIC);
    }

    static boolean isAbstract(TypeElement type) {
        return type.getKind().isInterface() || type.getModifiers().contains(Modifier.ABSTRACT);
    }

    /** The qualified name of a class's type, and the empty string for any other. */
    static String qualifiedName(TypeMirror type) {
        return type instanceof DeclaredType declared && declared.asElement() instanceof TypeElement element
                ? element.getQualifiedName().toString()
                : "";
    }

    /** For a class that the processor does not load. */
    static boolean isNamed(TypeMirror type, String qualifiedName) {
        return qualifiedName(type).equals(qualifiedName);
    }

    /** A type, and the types that it is written with. */
    static Stream<TypeMirror> parts(TypeMirror type) {
        Stream<? extends TypeMirror> inner = switch (type.getKind()) {
            case ARRAY -> Stream.of(((ArrayType) type).getComponentType());
            case DECLARED -> ((DeclaredType) type).getTypeArguments().stream();
            case WILDCARD ->
                Stream.of(((WildcardType) type).getExtendsBound(), ((WildcardType) type).getSuperBound())
                        .filter(Objects::nonNull);
            default -> Stream.empty();
        };
        return Stream.concat(Stream.of(type), inner.flatMap(Symbols::parts));
    }

    /** The class of a type, or of its bound. */
    Optional<TypeElement> classOf(TypeMirror type) {
        boolean hasClass = type.getKind() == TypeKind.DECLARED || type.getKind() == TypeKind.TYPEVAR;
        return hasClass && types.erasure(type) instanceof DeclaredType declared
                ? Optional.of((TypeElement) declared.asElement())
                : Optional.empty();
    }

    /** A type's supertypes and then itself, each after its own supertypes, superclasses before interfaces. */
    List<TypeElement> lineage(TypeElement type) {
        List<TypeElement> known = lineages.get(type);
        if (known == null) {
            // Stands in meanwhile, in case broken source has a class extend itself.
            lineages.put(type, List.of());
            Set<TypeElement> lineage = new LinkedHashSet<>();
            try {
                for (TypeMirror parent : Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
                        .toList()) {
                    if (Resolution.isMissing(parent)) {
                        throw new UnresolvedType(parent.toString(), Site.of(type));
                    }
                    classOf(parent).ifPresent(found -> lineage.addAll(lineage(found)));
                }
            } finally {
                lineages.remove(type);
            }
            lineage.add(type);
            known = List.copyOf(lineage);
            lineages.put(type, known);
        }
        return known;
    }

    Set<ClassName> lineageNames(TypeElement type) {
        Set<ClassName> all = new HashSet<>(Set.of(ClassName.OBJECT));
        for (TypeElement each : lineage(type)) {
            // JavaPoet spells a name out to hash it, once for each instance.
            all.add(names.computeIfAbsent(each, ClassName::get));
        }
        return Collections.unmodifiableSet(all);
    }

    boolean isSubclass(TypeElement type, Class<?> parent) {
        return lineage(type).stream().anyMatch(found -> is(found, parent));
    }

    static boolean is(TypeElement type, Class<?> other) {
        return type.getQualifiedName().contentEquals(other.getName());
    }

    boolean isPhase(TypeElement type) {
        return !is(type, PhaseType.class) && isSubclass(type, PhaseType.class);
    }

    /** The methods that a type has, inherited ones first, less those of {@code Object}. */
    List<Method> methods(TypeElement type) {
        List<Method> methods = new ArrayList<>();
        Map<String, List<Method>> byName = new HashMap<>();
        for (TypeElement owner : lineage(type)) {
            if (is(owner, Object.class)) {
                continue;
            }
            for (ExecutableElement declared : ElementFilter.methodsIn(owner.getEnclosedElements())) {
                if (isStatic(declared) && owner.getKind().isInterface() && !owner.equals(type)) {
                    continue;
                }
                List<Method> namesakes =
                        byName.computeIfAbsent(declared.getSimpleName().toString(), unused -> new ArrayList<>());
                if (namesakes.stream().noneMatch(method -> method.absorb(declared, type, this))) {
                    Method method = new Method(declared);
                    namesakes.add(method);
                    methods.add(method);
                }
            }
        }
        return methods;
    }

    /** The fields that a type declares or inherits, by name, since compilers disagree on their order. */
    List<VariableElement> fields(TypeElement type) {
        Map<String, VariableElement> fields = new TreeMap<>();
        lineage(type)
                .forEach(owner -> ElementFilter.fieldsIn(owner.getEnclosedElements())
                        .forEach(field -> fields.put(field.getSimpleName().toString(), field)));
        return List.copyOf(fields.values());
    }

    boolean throwsChecked(ExecutableType method) {
        return method.getThrownTypes().stream()
                .anyMatch(thrown -> classOf(thrown)
                        .filter(type -> isSubclass(type, RuntimeException.class) || isSubclass(type, Error.class))
                        .isEmpty());
    }

    /** The Eclipse compiler cannot capture, so there each wildcard stands for its upper bound. */
    TypeMirror capture(TypeMirror type) {
        if (!(type instanceof DeclaredType declared)
                || declared.getTypeArguments().stream().noneMatch(WildcardType.class::isInstance)) {
            return type;
        }
        try {
            return types.capture(type);
        } catch (UnsupportedOperationException eclipse) {
            return types.getDeclaredType(
                    (TypeElement) declared.asElement(),
                    declared.getTypeArguments().stream()
                            .map(argument -> argument instanceof WildcardType wildcard
                                    ? Objects.requireNonNullElse(
                                            wildcard.getExtendsBound(),
                                            elements.getTypeElement("java.lang.Object")
                                                    .asType())
                                    : argument)
                            .toArray(TypeMirror[]::new));
        }
    }
}
