package dev.tactus.processor.declare;

import dev.tactus.After;
import dev.tactus.Before;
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
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceClass;
import java.lang.annotation.Annotation;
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

    /** Those that place, order, time or gate a method, and so make a system of it. */
    public static List<Mirror> traitsOn(Declaration element) {
        List<Mirror> traits = Mirror.on(element);
        traits.removeIf(mirror -> !TRAITS.contains(mirror.annotation().qualifiedName()));
        return traits;
    }

    public static boolean hasTraits(Declaration element) {
        return !element.annotations().isEmpty() && !traitsOn(element).isEmpty();
    }

    /** The first trait of a class that needs systems to hold for. On a machine, {@code @InState} needs none. */
    public static Optional<Mirror> traitForSystemsOn(SourceClass type) {
        return traitsOn(type).stream()
                .filter(mirror -> !mirror.is(InState.class) || !Mirror.isOn(type, States.class))
                .findFirst();
    }

    /** The first annotation that a class has for its systems. */
    public static Optional<Mirror> forSystemsOn(SourceClass type) {
        return traitForSystemsOn(type).or(() -> Mirror.find(type, EntryMethod.class));
    }
}
