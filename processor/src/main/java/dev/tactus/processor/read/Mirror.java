package dev.tactus.processor.read;

import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Tag;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/**
 * One annotation on one declaration. A value that the compiler could not resolve is an {@link UnresolvedType}.
 *
 * <p>Each declaration is searched dozens of times on a cold JVM, so those searches are plain loops.
 *
 * @param qualifiedName that of the annotation's type, which javac would decode anew for each question
 */
record Mirror(Element element, AnnotationMirror annotation, String qualifiedName) {
    private static final String PACKAGE = "dev.tactus.";

    Mirror(Element element, AnnotationMirror annotation) {
        this(element, annotation, Symbols.qualifiedName(annotation.getAnnotationType()));
    }

    static Optional<Mirror> find(Element element, Class<? extends Annotation> type) {
        List<Mirror> all = all(element, type);
        return all.isEmpty() ? Optional.empty() : Optional.of(all.get(0));
    }

    static boolean isOn(Element element, Class<? extends Annotation> type) {
        return find(element, type).isPresent();
    }

    /** Each use of an annotation that may repeat, in the order written. */
    static List<Mirror> all(Element element, Class<? extends Annotation> type) {
        List<Mirror> found = new ArrayList<>();
        for (Mirror mirror : on(element)) {
            if (mirror.is(type)) {
                found.add(mirror);
            }
        }
        return found;
    }

    /** All of our annotations on a declaration, with repeated ones taken out of their containers. */
    static List<Mirror> on(Element element) {
        List<Mirror> found = new ArrayList<>();
        for (AnnotationMirror annotation : element.getAnnotationMirrors()) {
            Mirror mirror = new Mirror(element, annotation);
            if (mirror.qualifiedName.startsWith(PACKAGE)) {
                found.addAll(mirror.qualifiedName.endsWith(".List") ? mirror.annotations("value") : List.of(mirror));
            }
        }
        return found;
    }

    boolean is(Class<? extends Annotation> type) {
        return qualifiedName.equals(type.getName());
    }

    /** Such as {@code @After}. */
    String name() {
        return "@" + annotation.getAnnotationType().asElement().getSimpleName();
    }

    /** Such as {@code @After on Movement.steer}. */
    String declaration() {
        return name() + " on " + Symbols.name(element);
    }

    Site site() {
        return new Site(element, annotation);
    }

    Problem problem(Tag tag, String cause, String fix) {
        return new Problem(tag, site(), declaration() + " " + cause, fix);
    }

    boolean has(String attribute) {
        return annotation.getElementValues().keySet().stream()
                .anyMatch(key -> key.getSimpleName().contentEquals(attribute));
    }

    String string(String attribute) {
        return string(value(attribute));
    }

    private String string(Object value) {
        String text = as(String.class, value);
        if (text.equals("<error>")) {
            throw unresolved(value);
        }
        return text;
    }

    boolean flag(String attribute) {
        return as(Boolean.class, value(attribute));
    }

    Number number(String attribute) {
        return as(Number.class, value(attribute));
    }

    String constant(String attribute) {
        return as(VariableElement.class, value(attribute)).getSimpleName().toString();
    }

    /** Empty for a primitive or array class. */
    Optional<TypeElement> type(String attribute) {
        return asClass(value(attribute));
    }

    /** The classes of an attribute, which may be one or an array. A primitive or array class is reported. */
    List<TypeElement> types(String attribute, Consumer<Problem> problems) {
        List<TypeElement> types = new ArrayList<>();
        for (Object value : values(attribute)) {
            asClass(value)
                    .ifPresentOrElse(
                            types::add,
                            () -> problems.accept(problem(
                                    Tag.INVALID_VALUE,
                                    "names " + value + ", which is not a class or interface.",
                                    "Name one that is.")));
        }
        return types;
    }

    List<String> strings(String attribute) {
        return values(attribute).stream().map(this::string).toList();
    }

    List<Mirror> annotations(String attribute) {
        return values(attribute).stream()
                .map(value -> new Mirror(element, as(AnnotationMirror.class, value)))
                .toList();
    }

    /** The raw values of an attribute, for {@link #asClass}. */
    List<Object> values(String attribute) {
        Object value = value(attribute);
        return value instanceof List<?> list
                ? list.stream().map(item -> ((AnnotationValue) item).getValue()).toList()
                : List.of(value);
    }

    Optional<TypeElement> asClass(Object value) {
        TypeMirror type = as(TypeMirror.class, value);
        Resolution.require(type, site());
        return type instanceof DeclaredType declared
                ? Optional.of((TypeElement) declared.asElement())
                : Optional.empty();
    }

    private Object value(String attribute) {
        for (var entry : annotation.getElementValues().entrySet()) {
            if (entry.getKey().getSimpleName().contentEquals(attribute)) {
                return entry.getValue().getValue();
            }
        }
        return ElementFilter.methodsIn(
                        annotation.getAnnotationType().asElement().getEnclosedElements())
                .stream()
                .filter(method -> method.getSimpleName().contentEquals(attribute) && method.getDefaultValue() != null)
                .map(method -> method.getDefaultValue().getValue())
                .findFirst()
                .orElseThrow(() -> unresolved(attribute));
    }

    private <T> T as(Class<T> type, Object value) {
        if (!type.isInstance(value)) {
            throw unresolved(value);
        }
        return type.cast(value);
    }

    private UnresolvedType unresolved(Object value) {
        return new UnresolvedType(value.equals("<error>") ? "a value of " + name() : value.toString(), site());
    }
}
