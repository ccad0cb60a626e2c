package dev.tactus.processor.javac;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.tactus.processor.source.Kotlin;
import dev.tactus.processor.source.Members;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceProperty;
import dev.tactus.processor.source.SourceType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Pairs the methods and fields that javac sees in a Kotlin class with what its source declared. */
final class KotlinMemberMatcher {
    private final JavacCompilation compilation;
    private final JavacClass type;
    private final KotlinMembers inSource;
    private final Map<String, List<KotlinMembers.Function>> byJvmName;
    private final Set<KotlinMembers.Function> seen = new HashSet<>();
    private final Members members;

    KotlinMemberMatcher(JavacClass type) {
        this.compilation = type.compilation;
        this.type = type;
        this.inSource = KotlinMetadataReader.read(type);
        this.byJvmName = inSource.functions().stream().collect(groupingBy(KotlinMembers.Function::jvmName));
        List<? extends Element> all = type.element.getEnclosedElements();
        List<SourceFunction> functions = functions(ElementFilter.methodsIn(all));
        this.members = new Members(
                functions,
                functions(ElementFilter.constructorsIn(all)),
                properties(ElementFilter.fieldsIn(all), functions));
    }

    Members members() {
        return members;
    }

    /** One of the class's direct supertypes, with where Kotlin allows null in it. */
    SourceType supertype(SourceType seen) {
        return inSource.supertypes().stream()
                .filter(written -> seen.sourceClass()
                        .filter(parent -> written.isSeenAs(parent.name()))
                        .isPresent())
                .findFirst()
                .map(written -> JavacType.declaredAs(seen, written))
                .orElse(seen);
    }

    String module() {
        return inSource.module();
    }

    /** Leaves out the variants that Kotlin writes of a function: shorter overloads, and static ones in a value class. */
    private List<SourceFunction> functions(List<ExecutableElement> executables) {
        List<SourceFunction> functions = new ArrayList<>();
        for (ExecutableElement element : executables) {
            Optional<KotlinMembers.Function> declared = declarationOf(element, executables);
            declared.ifPresent(seen::add);
            JavacFunction.InKotlin inKotlin =
                    declared.map(this::asDeclared).or(() -> asGetter(element)).orElse(null);
            JavacFunction function = new JavacFunction(compilation, element, inKotlin);
            if (declared.isPresent() || !isVariant(function)) {
                functions.add(function);
            }
        }
        return functions;
    }

    private boolean isVariant(JavacFunction function) {
        return function.has(Kotlin.JVM_OVERLOADS)
                || isImplicitConstructor(function)
                || (function.isStatic() && type.has(Kotlin.JVM_INLINE));
    }

    /** The constructor with no parameters that Kotlin adds beside a primary constructor whose parameters all have defaults. */
    private boolean isImplicitConstructor(JavacFunction function) {
        return function.isConstructor()
                && function.parameters().isEmpty()
                && inSource.functions().stream()
                        .anyMatch(other -> other.isPrimary()
                                && !other.parameters().isEmpty()
                                && other.parameters().stream().allMatch(KotlinMembers.Parameter::hasDefault));
    }

    private JavacFunction.InKotlin asDeclared(KotlinMembers.Function found) {
        return new JavacFunction.InKotlin(
                found.name(), found.parameters(), found.result(), barrier(found), found.isPrimary());
    }

    private Optional<JavacFunction.InKotlin> asGetter(ExecutableElement element) {
        String name = element.getSimpleName().toString();
        return inSource.readBy(name)
                .filter(unused -> element.getParameters().isEmpty())
                .map(property -> new JavacFunction.InKotlin(
                        Kotlin.getterOf(property.name()),
                        List.of(),
                        property.type(),
                        isValueClass(property.type())
                                ? Optional.of("returns a value class")
                                : Kotlin.barrierOfName(name),
                        false));
    }

    /** Types are compared only among overloads, since a stub may have one that does not exist yet. */
    private Optional<KotlinMembers.Function> declarationOf(ExecutableElement element, List<ExecutableElement> all) {
        int count = element.getParameters().size();
        boolean isStatic = element.getModifiers().contains(Modifier.STATIC);
        List<KotlinMembers.Function> candidates =
                byJvmName.getOrDefault(element.getSimpleName().toString(), List.of()).stream()
                        .filter(function -> function.parameters().size() == count && (function.isOwn() || isStatic))
                        .toList();
        boolean alone = candidates.size() == 1
                && all.stream()
                        .noneMatch(other -> !other.equals(element)
                                && other.getSimpleName().equals(element.getSimpleName())
                                && other.getParameters().size() == count);
        String parameters = element.getParameters().stream()
                .map(parameter -> descriptor(parameter.asType()))
                .collect(joining("", "(", ")"));
        return candidates.stream()
                .filter(function -> alone || function.descriptor().startsWith(parameters))
                .findFirst();
    }

    private String descriptor(TypeMirror mirror) {
        TypeMirror erased = compilation.types.erasure(mirror);
        Elements elements = compilation.elements;
        return switch (erased.getKind()) {
            case BOOLEAN -> "Z";
            case LONG -> "J";
            case BYTE, SHORT, CHAR, INT, FLOAT, DOUBLE ->
                erased.getKind().name().substring(0, 1);
            case ARRAY -> "[" + descriptor(((ArrayType) erased).getComponentType());
            default ->
                compilation.types.asElement(erased) instanceof TypeElement named
                        ? "L" + elements.getBinaryName(named).toString().replace('.', '/') + ";"
                        : "?";
        };
    }

    /** Why a call from Java would not compile, or would pass the wrong thing. */
    private Optional<String> barrier(KotlinMembers.Function function) {
        if (type.has(Kotlin.JVM_INLINE) && function.isOwn()) {
            return Optional.of("belongs to a value class");
        }
        if (function.parameters().stream().anyMatch(parameter -> isValueClass(parameter.type()))) {
            return Optional.of("takes a value class");
        }
        if (function.isReified()) {
            return Optional.of("has a reified type parameter");
        }
        return function.isConstructor() ? Optional.empty() : Kotlin.barrierOfName(function.jvmName());
    }

    private boolean isValueClass(KotlinMembers.Type named) {
        return !named.name().isEmpty()
                && compilation
                        .find(named.name())
                        .filter(found -> found.has(Kotlin.JVM_INLINE))
                        .isPresent();
    }

    /** A property with a getter replaces its field in the list. */
    private List<SourceProperty> properties(List<VariableElement> fields, List<SourceFunction> functions) {
        List<SourceProperty> properties = new ArrayList<>();
        List<VariableElement> left = new ArrayList<>(fields);
        for (SourceFunction function : functions) {
            JavacFunction getter = (JavacFunction) function;
            inSource.readBy(getter.jvmName())
                    .filter(unused -> getter.parameters().isEmpty())
                    .ifPresent(property -> {
                        Optional<VariableElement> field = left.stream()
                                .filter(each -> each.getSimpleName().contentEquals(property.name()))
                                .findFirst();
                        field.ifPresent(left::remove);
                        boolean plain = property.isPlain() && (!property.isOpen() || type.isFinal());
                        properties.add(new JavacGetterProperty(getter, field, property, plain));
                    });
        }
        for (VariableElement field : left) {
            properties.add(new JavacProperty(
                    compilation,
                    field,
                    inSource.property(field.getSimpleName().toString())
                            .map(KotlinMembers.Property::type)
                            .orElse(KotlinMembers.Type.UNKNOWN)));
        }
        return properties;
    }

    /** The functions that {@link #functions} did not meet, and the constructors that Java sees as private. */
    List<SourceClass.HiddenFunction> hiddenFunctions() {
        return inSource.functions().stream()
                .filter(function -> function.isOwn()
                        && (!function.isPrivate() || !function.annotations().isEmpty()))
                .filter(function -> function.isConstructor() ? barrier(function).isPresent() : !seen.contains(function))
                .map(function -> new SourceClass.HiddenFunction(
                        function.name(),
                        barrier(function).orElse("is hidden from Java"),
                        function.annotations(),
                        function.isAnnotated()
                                && function.annotations().isEmpty()
                                && function.descriptor().endsWith(")V"),
                        function.descriptor().endsWith(")Z")))
                .toList();
    }
}
