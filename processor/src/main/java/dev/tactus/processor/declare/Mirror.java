package dev.tactus.processor.declare;

import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.lookup.UnresolvedType;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceAnnotation;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceType;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One of our annotations on one declaration. A value that the compiler could not resolve is an {@link UnresolvedType}.
 *
 * <p>Each declaration is searched dozens of times on a cold JVM, so those searches are plain loops.
 */
public record Mirror(Declaration element, SourceAnnotation annotation) {
    public static Optional<Mirror> find(Declaration element, Class<? extends Annotation> type) {
        for (SourceAnnotation annotation : element.annotations()) {
            if (annotation.qualifiedName().equals(type.getName())) {
                return Optional.of(new Mirror(element, annotation));
            }
        }
        return Optional.empty();
    }

    public static boolean isOn(Declaration element, Class<? extends Annotation> type) {
        return find(element, type).isPresent();
    }

    /** Each use of these annotations, by their order here and then as written. */
    public static List<Mirror> all(Declaration element, List<Class<? extends Annotation>> types) {
        return element.annotations().isEmpty() ? List.of() : among(on(element), types);
    }

    static List<Mirror> among(List<Mirror> given, List<Class<? extends Annotation>> types) {
        List<Mirror> found = new ArrayList<>();
        for (Class<? extends Annotation> type : types) {
            for (Mirror mirror : given) {
                if (mirror.is(type)) {
                    found.add(mirror);
                }
            }
        }
        return found;
    }

    /** All of our annotations on a declaration, with repeated ones taken out of their containers. */
    public static List<Mirror> on(Declaration element) {
        List<Mirror> found = new ArrayList<>();
        for (SourceAnnotation annotation : element.annotations()) {
            if (Annotations.names().contains(annotation.qualifiedName())) {
                Mirror mirror = new Mirror(element, annotation);
                found.addAll(
                        annotation.qualifiedName().endsWith(".List") ? mirror.annotations("value") : List.of(mirror));
            }
        }
        return found;
    }

    public boolean is(Class<? extends Annotation> type) {
        return annotation.qualifiedName().equals(type.getName());
    }

    /** Such as {@code @After}. */
    public String name() {
        return "@"
                + annotation
                        .qualifiedName()
                        .substring(annotation.qualifiedName().lastIndexOf('.') + 1);
    }

    /** Such as {@code @After on Movement.steer}. */
    public String declaration() {
        return name() + " on " + element.label();
    }

    public Site site() {
        return new Site(element, annotation);
    }

    /** A problem whose cause goes on from {@link #declaration}. */
    public Problem.Draft problem(Tag tag) {
        return tag.at(site()).cause(declaration() + " ");
    }

    Problem invalid(String cause, String fix) {
        return problem(Tag.INVALID_VALUE).cause(cause).fix(fix);
    }

    /** {@code reason} is why it has no meaning where it stands. */
    public Problem misplaced(String reason, String fix) {
        return problem(Tag.MISPLACED).cause("has no meaning, since %s.", reason).fix(fix);
    }

    public boolean has(String attribute) {
        return annotation.has(attribute);
    }

    public String string(String attribute) {
        return as(String.class, annotation.value(attribute));
    }

    public boolean flag(String attribute) {
        return as(Boolean.class, annotation.value(attribute));
    }

    Number number(String attribute) {
        return as(Number.class, annotation.value(attribute));
    }

    public String constant(String attribute) {
        return as(SourceAnnotation.Constant.class, annotation.value(attribute)).name();
    }

    /** Empty for a primitive or array class. */
    public Optional<SourceClass> type(String attribute) {
        return asClass(annotation.value(attribute));
    }

    /** The classes of an attribute, which may be one or an array. A primitive or array class is reported. */
    public List<SourceClass> types(String attribute, Problems problems) {
        List<SourceClass> types = new ArrayList<>();
        for (Object value : values(attribute)) {
            Optional<SourceClass> type = asClass(value);
            type.ifPresent(types::add);
            if (type.isEmpty()) {
                problems.accept(
                        invalid("names " + value + ", which is not a class or interface.", "Name one that is."));
            }
        }
        return types;
    }

    public List<String> strings(String attribute) {
        return values(attribute).stream().map(value -> as(String.class, value)).toList();
    }

    public List<Mirror> annotations(String attribute) {
        return values(attribute).stream()
                .map(value -> new Mirror(element, as(SourceAnnotation.class, value)))
                .toList();
    }

    /** The raw values of an attribute, for {@link #asClass}. */
    public List<?> values(String attribute) {
        Object value = annotation.value(attribute);
        return value instanceof List<?> list ? list : List.of(value);
    }

    public Optional<SourceClass> asClass(Object value) {
        SourceType type = as(SourceType.class, value);
        UnresolvedType.refuse(type, site());
        return type.sourceClass();
    }

    private <T> T as(Class<T> type, Object value) {
        if (!type.isInstance(value)) {
            throw new UnresolvedType(
                    value instanceof SourceAnnotation.Unresolved ? "a value of " + name() : value.toString(), site());
        }
        return type.cast(value);
    }

    /** The annotation of a class, or else that of the last in its lineage to have one. */
    public static Optional<Mirror> inherited(
            SourceClass type, Class<? extends Annotation> annotation, Symbols symbols) {
        return symbols.lineage(type).stream()
                .flatMap(owner -> find(owner, annotation).stream())
                .reduce((far, near) -> near);
    }
}
