package dev.tactus.processor.read;

import com.palantir.javapoet.TypeName;
import dev.tactus.processor.model.Holder;
import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.Safety;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Tag;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.Types;

/** Finds the one resource of the root that a parameter takes, or walks with {@code @ForEach}. */
final class ResourceMatcher {
    private final Symbols symbols;
    private final Resources resources;
    private final Holders holders;

    ResourceMatcher(Symbols symbols, Resources resources) {
        this.symbols = symbols;
        this.resources = resources;
        this.holders = new Holders(symbols, resources.home());
    }

    /** Empty if no resource fits, which is not yet a mistake. */
    Optional<Value> find(Parameter parameter) {
        if (parameter.from().isPresent()) {
            return Optional.of(named(parameter, parameter.from().get()));
        }
        // A long takes an int only if there is no long.
        List<Resources.Entry> found = resources.matching(type -> fits(parameter, type, true));
        if (found.isEmpty()) {
            found = resources.matching(type -> fits(parameter, type, false));
        }
        if (found.size() > 1) {
            List<String> names = found.stream().map(Resources.Entry::name).toList();
            return Optional.of(parameter.refuse(
                    Tag.AMBIGUOUS_RESOURCE,
                    ", which several resources of %s fit: %s.".formatted(rootName(), Wording.list(names)),
                    "Pick one with @From(\"%s\")."
                            .formatted(names.contains(parameter.name()) ? parameter.name() : names.get(0))));
        }
        return found.stream().findFirst().map(entry -> value(parameter, entry));
    }

    private Value named(Parameter parameter, Mirror from) {
        String name = from.string("value");
        Optional<Resources.Entry> entry = resources.named(name);
        if (entry.isPresent() && fits(parameter, entry.get().type(), false)) {
            return value(parameter, entry.get());
        }
        List<String> fitting = resources.matching(type -> fits(parameter, type, false)).stream()
                .map(Resources.Entry::name)
                .toList();
        String fix = Wording.suggest(
                name, fitting, entry.isPresent() ? "Change the type of one of them." : fix(parameter, name));
        String cause = entry.map(found -> "%s from %s.%s, whose type is %s."
                        .formatted(parameter.description(), rootName(), name, Symbols.name(found.type())))
                .orElse("%s from \"%s\", which is not a resource of %s."
                        .formatted(parameter.description(), name, rootName()));
        return parameter.refuse(new Problem(Tag.MISSING_RESOURCE, from.site(), cause, fix));
    }

    /** The mistake of a parameter that nothing fits. All that lack one type share it. */
    Value missing(Parameter parameter) {
        boolean each = parameter.forEach().isPresent();
        String simple = symbols.classOf(parameter.type())
                .map(type -> Wording.decapitalize(type.getSimpleName().toString()))
                .orElse("value");
        String name = parameter.hasRealName() ? parameter.name() : simple;
        return new Value.Missing(
                (each ? "each " : "") + TypeName.get(parameter.type()),
                new Problem(
                        Tag.MISSING_RESOURCE,
                        Site.of(parameter.element()),
                        "%s, but %s has no resource that %s."
                                .formatted(parameter.description(), rootName(), each ? "holds them by index" : "fits"),
                        fix(parameter, each ? Wording.plural(name) : name)));
    }

    private String fix(Parameter parameter, String name) {
        String type = Symbols.name(parameter.type());
        if (parameter.forEach().isPresent()) {
            type = parameter.type().getKind().isPrimitive() ? type + "[]" : "List<" + type + ">";
        }
        return resources.fixFor(resource -> fits(parameter, resource, false), type, name);
    }

    private Value value(Parameter parameter, Resources.Entry entry) {
        if (parameter.forEach().isEmpty()) {
            return entry.value();
        }
        Holders.Found found = holders.of(entry.type()).orElseThrow();
        // A parameter whose type is inferred must get the element's own type; any other is a type that can be named.
        // So must a primitive from a population, since the type becomes a type argument.
        boolean unboxes = found.kind() == Holder.Kind.POPULATION
                && parameter.type().getKind().isPrimitive();
        TypeMirror element = unboxes || isInferred(parameter.type()) ? denotable(found.element()) : parameter.type();
        return new Value.Each(
                entry.value(),
                new Holder(found.kind(), TypeName.get(element), holders.isList(entry.type())),
                elementSafety(found.element()));
    }

    /** A dispatcher that is an element has its worker to itself, which is all that it asks. */
    private Safety elementSafety(TypeMirror element) {
        boolean isDispatcher = symbols.classOf(element).stream()
                .flatMap(type -> symbols.lineage(type).stream())
                .anyMatch(type -> Symbols.isNamed(type.asType(), Services.DISPATCHER));
        return isDispatcher ? Safety.PLAIN : SafetyReader.of(element, symbols);
    }

    private TypeMirror denotable(TypeMirror type) {
        return Symbols.parts(type).anyMatch(part -> part.getKind() == TypeKind.TYPEVAR)
                ? symbols.types.erasure(type)
                : type;
    }

    private boolean fits(Parameter parameter, TypeMirror resource, boolean strictly) {
        Optional<TypeMirror> given = parameter.forEach().isPresent()
                ? holders.of(resource).map(Holders.Found::element)
                : Optional.of(resource);
        return given.filter(type -> isAssignable(type, parameter.type(), strictly))
                .isPresent();
    }

    /** Java's assignment, less the unchecked conversion of raw types. {@code strictly} leaves out widening too. */
    boolean isAssignable(TypeMirror from, TypeMirror to, boolean strictly) {
        Types types = symbols.types;
        if (isInferred(to)) {
            return types.isAssignable(types.erasure(from), types.erasure(to));
        }
        if (from.getKind().isPrimitive() || to.getKind().isPrimitive()) {
            return strictly ? types.isSameType(boxed(from), boxed(to)) : types.isAssignable(from, to);
        }
        return types.isSubtype(from, to);
    }

    /** Whether a type depends on a type parameter of its method. */
    static boolean isInferred(TypeMirror type) {
        return Symbols.parts(type)
                .anyMatch(part -> part instanceof TypeVariable variable
                        && variable.asElement().getEnclosingElement() instanceof ExecutableElement);
    }

    private TypeMirror boxed(TypeMirror type) {
        return type.getKind().isPrimitive()
                ? symbols.types.boxedClass((PrimitiveType) type).asType()
                : type;
    }

    private String rootName() {
        return Symbols.name(resources.root());
    }
}
