package dev.tactus.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.tactus.processor.model.EventType;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;

/** Works out how a schedule's events are related, and so the order in which one object is delivered to them. */
final class EventReader {
    private EventReader() {}

    /**
     * The most specific first: an event is more specific the longer the chain of events above it. That depends on its
     * supertypes alone, so adding an unrelated event or a subclass never changes the order of the others.
     */
    static Map<ClassName, EventType> read(Set<TypeElement> events, PackageElement home, Symbols symbols) {
        Map<TypeElement, Integer> depths = new HashMap<>();
        Map<ClassName, EventType> types = new LinkedHashMap<>();
        events.stream()
                .sorted(Comparator.comparingInt((TypeElement event) -> -depth(event, events, depths, symbols))
                        .thenComparing(event -> event.getQualifiedName().toString()))
                .forEach(event -> types.put(
                        ClassName.get(event),
                        new EventType(
                                ClassName.get(event),
                                withWildcards(event),
                                symbols.lineageNames(event),
                                events.stream()
                                        .filter(other -> !isSubtype(event, other, symbols)
                                                && mayShareAnObject(event, other, symbols))
                                        .map(ClassName::get)
                                        .collect(Collectors.toUnmodifiableSet()),
                                SafetyReader.of(event.asType(), symbols),
                                Access.allows(event, home))));
        return Collections.unmodifiableMap(types);
    }

    private static int depth(
            TypeElement event, Set<TypeElement> events, Map<TypeElement, Integer> depths, Symbols symbols) {
        Integer depth = depths.get(event);
        if (depth == null) {
            depth = events.stream()
                    .filter(other -> !other.equals(event) && isSubtype(event, other, symbols))
                    .mapToInt(other -> 1 + depth(other, events, depths, symbols))
                    .max()
                    .orElse(0);
            depths.put(event, depth);
        }
        return depth;
    }

    private static boolean isSubtype(TypeElement type, TypeElement parent, Symbols symbols) {
        return Symbols.is(parent, Object.class) || symbols.lineage(type).contains(parent);
    }

    /** The rule by which javac allows a cast, so that generated code holds no {@code instanceof} that it refuses. */
    private static boolean mayShareAnObject(TypeElement a, TypeElement b, Symbols symbols) {
        if (isSubtype(a, b, symbols) || isSubtype(b, a, symbols)) {
            return true;
        }
        if ((!a.getKind().isInterface() && !b.getKind().isInterface()) || isClosed(a) || isClosed(b)) {
            return false;
        }
        TypeElement sealed = a.getModifiers().contains(Modifier.SEALED) ? a : b;
        TypeElement other = sealed.equals(a) ? b : a;
        return !sealed.getModifiers().contains(Modifier.SEALED)
                || sealed.getPermittedSubclasses().stream()
                        .flatMap(type -> symbols.classOf(type).stream())
                        .anyMatch(type -> mayShareAnObject(type, other, symbols));
    }

    private static boolean isClosed(TypeElement type) {
        return type.getModifiers().contains(Modifier.FINAL)
                || type.getKind() == ElementKind.ENUM
                || type.getKind() == ElementKind.RECORD;
    }

    private static TypeName withWildcards(TypeElement event) {
        int count = event.getTypeParameters().size();
        return count == 0
                ? ClassName.get(event)
                : ParameterizedTypeName.get(
                        ClassName.get(event),
                        Collections.nCopies(count, WildcardTypeName.subtypeOf(Object.class))
                                .toArray(TypeName[]::new));
    }
}
