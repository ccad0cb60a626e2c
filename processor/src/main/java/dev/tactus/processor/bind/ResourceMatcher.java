package dev.tactus.processor.bind;

import dev.tactus.processor.collect.Inventory;
import dev.tactus.processor.collect.Resources;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.declare.SafetyReader;
import dev.tactus.processor.lookup.RuntimeNames;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.lookup.TypeIndex;
import dev.tactus.processor.model.Holder;
import dev.tactus.processor.model.Safety;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the one resource of the root that a parameter takes, or walks with {@code @ForEach}. */
final class ResourceMatcher {
    private final Symbols symbols;
    private final Resources resources;
    private final Holders holders;
    private final MissingResourceAdvice advice;

    ResourceMatcher(Inventory inventory, Holders holders) {
        this.symbols = inventory.symbols();
        this.resources = inventory.resources();
        this.holders = holders;
        this.advice = new MissingResourceAdvice(inventory, holders);
    }

    /** Empty if no resource fits, which is not yet a mistake. */
    Optional<Value> find(Parameter parameter) {
        if (parameter.from().isPresent()) {
            return Optional.of(named(parameter, parameter.from().get()));
        }
        List<Resources.Entry> found = best(parameter);
        if (found.size() > 1) {
            List<String> names = names(found);
            return Optional.of(parameter.refuse(
                    Tag.AMBIGUOUS_RESOURCE,
                    Wording.format(", which several resources of %s fit: %s.", resources.root(), names),
                    "Pick one with @From(\"%s\")."
                            .formatted(names.contains(parameter.name()) ? parameter.name() : names.get(0))));
        }
        return found.isEmpty() ? Optional.empty() : Optional.of(value(parameter, found.get(0)));
    }

    /** A long takes an int only if there is no long. Of static fields, only a constant of its name and type beats that int. */
    private List<Resources.Entry> best(Parameter parameter) {
        List<Resources.Entry> fitting = fitting(parameter);
        fitting.removeIf(entry -> (parameter.goesByName()
                        || (entry.isConstant() && parameter.element().hasName()))
                && !parameter.isNamedLike(entry.name()));
        if (!fitting.stream().allMatch(entry -> isLastResort(parameter, entry))) {
            fitting.removeIf(entry -> isLastResort(parameter, entry));
        }
        if (fitting.size() < 2) {
            return fitting;
        }
        Predicate<Resources.Entry> strict = entry -> fits(parameter, entry.type(), true);
        Predicate<Resources.Entry> own = entry -> !entry.isStatic();
        return Stream.of(own.and(strict), strict.and(Resources.Entry::isConstant), own, strict)
                .map(test -> fitting.stream().filter(test).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(fitting);
    }

    private boolean isLastResort(Parameter parameter, Resources.Entry entry) {
        return parameter.forEach().isPresent()
                && holders.of(entry.type()).orElseThrow().isLastResort();
    }

    private List<Resources.Entry> fitting(Parameter parameter) {
        TypeIndex<Resources.Entry> index = parameter.forEach().isPresent() ? holders.byElement() : resources.entries();
        List<Resources.Entry> found = new ArrayList<>(index.candidates(parameter.type()));
        found.removeIf(entry -> !fits(parameter, entry.type(), false));
        return found;
    }

    private static List<String> names(List<Resources.Entry> entries) {
        return entries.stream().map(Resources.Entry::name).sorted().toList();
    }

    private Value named(Parameter parameter, Mirror from) {
        String name = from.string("value");
        Optional<Resources.Entry> entry = resources.named(name);
        if (entry.isPresent() && fits(parameter, entry.get().type(), false)) {
            return value(parameter, entry.get());
        }
        if (entry.isPresent() && fitsButForNull(parameter, entry.get().type(), false)) {
            return refuseNull(parameter, entry.get());
        }
        Problem.Draft draft = Tag.MISSING_RESOURCE.at(from.site()).cause(parameter.description());
        Problem.Draft cause = entry.isPresent()
                ? draft.cause(
                        " from %s.%s, whose type is %s.",
                        resources.root(), name, resources.spelt(entry.get().type()))
                : draft.cause(" from \"%s\", which is not a resource of %s.", name, resources.root());
        String otherwise = entry.isPresent() ? "Change the type of one of them." : fix(parameter, name);
        return parameter.refuse(
                cause.fix(Wording.suggest(name, names(Resources.ownFirst(fitting(parameter))), otherwise)));
    }

    /** The mistake of a parameter that nothing fits. All that lack one type share it. */
    Value missing(Parameter parameter) {
        Optional<Resources.Entry> nullable = nullable(parameter);
        if (nullable.isPresent()) {
            return refuseNull(parameter, nullable.get());
        }
        boolean each = parameter.forEach().isPresent();
        String simple = parameter
                .type()
                .sourceClass()
                .map(type -> Wording.decapitalize(type.name()))
                .orElse("value");
        String name = parameter.element().hasName() ? parameter.name() : simple;
        String constant = names(fitting(parameter)).stream()
                .findFirst()
                .map("To take the constant, add @From(\"%s\") or give the parameter its name. "::formatted)
                .orElse("");
        String fix = (isWithheld(parameter) ? Optional.<String>empty() : advice.of(parameter))
                .orElseGet(() -> constant + fix(parameter, each ? Wording.plural(name) : name));
        Problem problem = Tag.MISSING_RESOURCE
                .at(parameter.element())
                .cause(
                        "%s, but %s has no resource that %s.",
                        parameter.description(), resources.root(), each ? "holds them" : "fits")
                .fix(fix);
        return Value.Missing.of((each ? "each " : "") + parameter.type().name(), problem, parameter.problems());
    }

    private Value refuseNull(Parameter parameter, Resources.Entry entry) {
        return parameter.refuse(
                Tag.MISSING_RESOURCE,
                Wording.format(
                        ", but %s.%s may %s null.",
                        resources.root(), entry.name(), entry.type().isNullable() ? "be" : "hold"),
                "Let the parameter be null, or take the ? off the resource's type.");
    }

    /** Whether the root has what a parameter lacks, but as a constant of another name, or out of the dispatcher's reach. */
    boolean isWithheld(Parameter parameter) {
        return !fitting(parameter).isEmpty()
                || nullable(parameter).isPresent()
                || resources.hidden().stream()
                        .anyMatch(hidden -> fits(parameter, hidden.type(), false)
                                && (!hidden.type().isPlain()
                                        || parameter.isNamedLike(hidden.member().name())));
    }

    /** A resource that would fit if it could not give null. */
    private Optional<Resources.Entry> nullable(Parameter parameter) {
        return resources.entries().all().stream()
                .filter(entry -> mayGiveNull(parameter, entry.type()) && fitsButForNull(parameter, entry.type(), false))
                .findFirst();
    }

    private String fix(Parameter parameter, String name) {
        boolean inKotlin = resources.root().isKotlin();
        String type = resources.spelt(parameter.type());
        if (parameter.forEach().isPresent()) {
            type = parameter.type().isPrimitive() ? type + (inKotlin ? "Array" : "[]") : "List<" + type + ">";
        }
        return resources.fixFor(resource -> fits(parameter, resource, false), type, name);
    }

    private Value value(Parameter parameter, Resources.Entry entry) {

        if (parameter.forEach().isEmpty()) {
            parameter.take(entry.type());
            return entry.value();
        }
        Holders.Found found = holders.of(entry.type()).orElseThrow();
        parameter.take(found.element());
        // The parameter's type is the one to write, unless it is inferred or cannot be named, or is a primitive that
        // would become the type argument of a population or a copy.
        boolean unboxes = (found.kind() == Holder.Kind.POPULATION || found.kind() == Holder.Kind.ITERABLE)
                && parameter.type().isPrimitive();
        boolean own = unboxes
                || parameter.inference() != null
                || !isDenotable(parameter.type())
                || !resources.access.allows(parameter.type());
        SourceType element = !own
                ? parameter.type()
                : isDenotable(found.element())
                        ? found.element()
                        : found.element().erasure();
        Optional<SourceClass> hidden = resources.access.hiddenPart(element);
        if (hidden.isPresent()) {
            return parameter.refuse(resources.access.refuse(hidden.get(), Site.NONE));
        }

        return new Value.Each(entry.value(), new Holder(found.kind(), element.name()), elementSafety(found.element()));
    }

    /** A dispatcher that is an element has its worker to itself, which is all that it asks. */
    private Safety elementSafety(SourceType element) {
        return symbols.isSubclass(element, RuntimeNames.DISPATCHER) ? Safety.PLAIN : SafetyReader.of(element, symbols);
    }

    /** The dispatcher repeats the root's type variables. It has no name for any other, such as a captured wildcard. */
    private boolean isDenotable(SourceType type) {
        List<SourceType> declared = resources.root().type().parts();
        return type.parts().stream()
                .allMatch(part -> part.kind() != SourceType.Kind.VARIABLE
                        || declared.stream().anyMatch(part::isSame));
    }

    private boolean fits(Parameter parameter, SourceType resource, boolean strictly) {
        return !mayGiveNull(parameter, resource) && fitsButForNull(parameter, resource, strictly);
    }

    private boolean mayGiveNull(Parameter parameter, SourceType resource) {
        if (parameter.forEach().isEmpty()) {
            return parameter.refusesNullOf(resource);
        }
        return resource.isNullable()
                || holders.of(resource)
                        .filter(found -> parameter.refusesNullOf(found.element()))
                        .isPresent();
    }

    private boolean fitsButForNull(Parameter parameter, SourceType resource, boolean strictly) {
        if (parameter.forEach().isEmpty()) {
            return parameter.accepts(resource, strictly);
        }
        return holders.hasElementsFor(parameter, resource, strictly);
    }
}
