package dev.tactus.processor.declare;

import dev.tactus.After;
import dev.tactus.Before;
import dev.tactus.Chain;
import dev.tactus.EntryMethod;
import dev.tactus.ForEach;
import dev.tactus.From;
import dev.tactus.InState;
import dev.tactus.Pipeline;
import dev.tactus.RunIf;
import dev.tactus.SerialOnly;
import dev.tactus.Shared;
import dev.tactus.SkipIf;
import dev.tactus.States;
import dev.tactus.SystemBundle;
import dev.tactus.Writes;
import dev.tactus.processor.lookup.Method;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceAnnotation;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The annotations that the processor reads. */
public final class Annotations {
    /** The mark on each class that Tactus writes. */
    public static final String GENERATED = "dev.tactus.runtime.internal.Generated";

    private static final Set<String> TRAITS = namesOf(TraitReader.annotations());

    private static final Set<String> ALL = namesOf(Stream.concat(
            TraitReader.annotations(),
            Stream.of(
                    dev.tactus.Schedule.class,
                    SystemBundle.class,
                    Chain.class,
                    EntryMethod.class,
                    Pipeline.class,
                    States.class,
                    dev.tactus.Around.class,
                    From.class,
                    ForEach.class,
                    Writes.class,
                    Shared.class,
                    SerialOnly.class,
                    After.List.class,
                    Before.List.class,
                    RunIf.List.class,
                    SkipIf.List.class)));

    private Annotations() {}

    private static Set<String> namesOf(Stream<Class<? extends Annotation>> types) {
        return types.map(Class::getCanonicalName).collect(Collectors.toUnmodifiableSet());
    }

    /** The qualified names of them all. */
    public static Set<String> names() {
        return ALL;
    }

    public static boolean isRoot(SourceClass type) {
        return Mirror.isOn(type, dev.tactus.Schedule.class);
    }

    public static boolean isGenerated(SourceClass type) {
        return type.has(GENERATED);
    }

    /** Those of some top-level classes that Tactus did not write, and the classes inside them. */
    public static Stream<SourceClass> handWritten(List<SourceClass> topLevel) {
        return topLevel.stream().filter(type -> !isGenerated(type)).flatMap(SourceClass::withNested);
    }

    /** The annotations that place, order, time or gate a method, and so make a system of it. */
    public static List<Mirror> traitsOn(Declaration element) {
        List<Mirror> traits = Mirror.on(element);
        traits.removeIf(mirror -> !TRAITS.contains(mirror.annotation().qualifiedName()));
        return traits;
    }

    public static boolean hasTraits(Declaration element) {
        for (SourceAnnotation annotation : element.annotations()) {
            String name = annotation.qualifiedName();
            if (TRAITS.contains(name) || (name.endsWith(".List") && ALL.contains(name))) {
                return true;
            }
        }
        return false;
    }

    /** The first trait of a class that needs systems to hold for. On a machine, {@code @InState} needs none. */
    public static Optional<Mirror> traitForSystemsOn(SourceClass type) {
        return traitsOn(type).stream()
                .filter(mirror -> !mirror.is(InState.class) || !Mirror.isOn(type, States.class))
                .findFirst();
    }

    /** The first annotation that a class has for its systems. */
    public static Optional<Mirror> forSystemsOn(SourceClass type) {
        return traitForSystemsOn(type)
                .or(() -> Mirror.find(type, EntryMethod.class))
                .or(() -> Mirror.find(type, Chain.class));
    }

    /** Whether a method's annotations make it a system or a wrapper. */
    public static boolean isMarked(SourceFunction method) {
        return (hasTraits(method) || Mirror.isOn(method, dev.tactus.Around.class)) && !method.isCopiedToOuterClass();
    }

    /** The {@code @Around} of a method, which an override keeps unless it names a place. */
    public static Optional<Mirror> aroundOf(Method method) {
        return method.nearest(
                        declared -> Mirror.isOn(declared, dev.tactus.Around.class) || TraitReader.hasPlace(declared))
                .flatMap(declared -> Mirror.find(declared, dev.tactus.Around.class));
    }

    /** Whether a method of this name may be a system without an annotation. */
    public static boolean isDefaultName(String name) {
        return name.equals("run") || name.equals("update");
    }

    /** The annotations of a parameter, the farthest first. An override adds its own, or starts afresh if it names a place. */
    public static List<Mirror> ofParameter(Method method, int index) {
        List<Mirror> kept = new ArrayList<>();
        for (SourceFunction declared : method.declarations()) {
            List<Mirror> own = Mirror.on(declared.parameters().get(index));
            if (!own.isEmpty() && TraitReader.hasPlace(declared)) {
                kept.clear();
            }
            kept.addAll(own);
        }
        return kept;
    }
}
