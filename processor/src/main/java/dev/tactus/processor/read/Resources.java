package dev.tactus.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.tactus.processor.model.Safety;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** The members of a root that systems may take. */
final class Resources {
    /** A resource, with its type as the compiler knows it. */
    record Entry(Value.Resource value, TypeMirror type) {
        String name() {
            return value.name();
        }
    }

    private final Symbols symbols;
    private final TypeElement root;
    private final PackageElement home;
    private final ClassName dispatcher;
    private final List<Entry> entries = new ArrayList<>();
    private final Map<String, TypeMirror> hidden = new TreeMap<>();

    Resources(Symbols symbols, TypeElement root, ClassName dispatcher) {
        this.symbols = symbols;
        this.root = root;
        this.home = symbols.elements.getPackageOf(root);
        this.dispatcher = dispatcher;
        List<Method> methods = symbols.methods(root);
        for (VariableElement field : symbols.fields(root)) {
            if (root.getKind() == ElementKind.RECORD && !Symbols.isStatic(field)) {
                methods.stream()
                        .map(Method::element)
                        .filter(method ->
                                isAccessor(method) && method.getSimpleName().equals(field.getSimpleName()))
                        .forEach(accessor -> add(accessor, false, SafetyReader.declaredOn(field), false));
            } else {
                add(
                        field,
                        getter(field, methods).isPresent(),
                        Optional.empty(),
                        !field.getModifiers().contains(Modifier.FINAL));
            }
        }
        if (root.getKind().isInterface()) {
            methods.stream()
                    .map(Method::element)
                    .filter(Resources::isAccessor)
                    .forEach(accessor -> add(accessor, false, Optional.empty(), true));
        }
        entries.sort(Comparator.comparing(Entry::name));
    }

    /** The getter through which the field of a Kotlin property is read. */
    private Optional<ExecutableElement> getter(VariableElement field, List<Method> methods) {
        if (!Kotlin.wrote(Symbols.owner(field))) {
            return Optional.empty();
        }
        String name = Value.Resource.getterOf(field.getSimpleName().toString());
        return methods.stream()
                .map(Method::element)
                .filter(method ->
                        method.getSimpleName().contentEquals(name) && isAccessor(method) && Access.allows(method, home))
                .findFirst();
    }

    private static boolean isAccessor(ExecutableElement method) {
        return !Symbols.isStatic(method)
                && method.getParameters().isEmpty()
                && method.getTypeParameters().isEmpty()
                && method.getReturnType().getKind() != TypeKind.VOID;
    }

    private void add(Element member, boolean hasGetter, Optional<Safety> inherited, boolean replaceable) {
        String name = member.getSimpleName().toString();
        TypeMirror declared = member instanceof ExecutableElement method ? method.getReturnType() : member.asType();
        boolean accessible = hasGetter || Access.allows(member, home);
        // The root often keeps its own dispatcher, which does not exist yet.
        if (Symbols.parts(declared).anyMatch(this::isOwnDispatcher)
                || (!accessible && Resolution.missingPart(declared).isPresent())) {
            return;
        }
        Resolution.require(declared, Site.of(member));
        TypeMirror asMember = symbols.types.asMemberOf((DeclaredType) root.asType(), member);
        TypeMirror type = asMember instanceof ExecutableType method ? method.getReturnType() : asMember;
        if (!accessible
                || !Access.allows(type, home)
                || (asMember instanceof ExecutableType method && symbols.throwsChecked(method))) {
            hidden.put(name, type);
            return;
        }
        Value.Resource.Access access = hasGetter ? Value.Resource.Access.PROPERTY : accessOf(member);
        Safety safety =
                SafetyReader.declaredOn(member).or(() -> inherited).orElseGet(() -> SafetyReader.of(type, symbols));
        entries.add(new Entry(
                new Value.Resource(
                        name, TypeName.get(type), access, replaceable, safety, SafetyReader.hasFields(type, symbols)),
                type));
    }

    private static Value.Resource.Access accessOf(Element member) {
        if (member instanceof ExecutableElement) {
            return Value.Resource.Access.METHOD;
        }
        return Symbols.isStatic(member) ? Value.Resource.Access.STATIC_FIELD : Value.Resource.Access.FIELD;
    }

    boolean isOwnDispatcher(TypeMirror type) {
        String name = Symbols.qualifiedName(type);
        return name.equals(dispatcher.canonicalName())
                || (type.getKind() == TypeKind.ERROR && name.equals(dispatcher.simpleName()));
    }

    TypeElement root() {
        return root;
    }

    PackageElement home() {
        return home;
    }

    Value.Root rootValue() {
        Safety safety = SafetyReader.of(root.asType(), symbols);
        return new Value.Root(
                Symbols.name(root),
                safety == Safety.PLAIN ? Safety.SERIAL_ONLY : safety,
                SafetyReader.hasFields(root.asType(), symbols));
    }

    Optional<Entry> named(String name) {
        return entries.stream().filter(entry -> entry.name().equals(name)).findFirst();
    }

    /** Those that pass the test. A static field is a resource only where no other is, since most are mere constants. */
    List<Entry> matching(Predicate<TypeMirror> test) {
        List<Entry> found =
                entries.stream().filter(entry -> test.test(entry.type())).toList();
        List<Entry> own = found.stream()
                .filter(entry -> entry.value().access() != Value.Resource.Access.STATIC_FIELD)
                .toList();
        return own.isEmpty() ? found : own;
    }

    /** Those that are instances of a class, or just those of exactly that class if there are any. */
    List<Entry> instancesOf(TypeElement type) {
        List<Entry> exact = matching(
                resource -> symbols.classOf(resource).filter(type::equals).isPresent());
        return !exact.isEmpty()
                ? exact
                : matching(resource -> symbols.classOf(resource)
                        .filter(found -> symbols.lineage(found).contains(type))
                        .isPresent());
    }

    /** The fix for a missing resource: to open up a member that would do, or else the line to add. */
    String fixFor(Predicate<TypeMirror> test, String type, String name) {
        String rootName = Symbols.name(root);
        for (Map.Entry<String, TypeMirror> member : hidden.entrySet()) {
            if (test.test(member.getValue())) {
                return "%s.%s would do, but the dispatcher cannot read it. Make it and its type public or package-private, with no checked exception."
                        .formatted(rootName, member.getKey());
            }
        }
        if (root.getKind() == ElementKind.RECORD) {
            return "Add this component to %s: %s %s".formatted(rootName, type, name);
        }
        return root.getKind().isInterface()
                ? "Add this accessor to %s: %s %s();".formatted(rootName, type, name)
                : "Add this field to %s: final %s %s;".formatted(rootName, type, name);
    }
}
