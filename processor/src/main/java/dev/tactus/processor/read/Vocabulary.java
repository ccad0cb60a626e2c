package dev.tactus.processor.read;

import dev.tactus.After;
import dev.tactus.Before;
import dev.tactus.EntryMethod;
import dev.tactus.Every;
import dev.tactus.FixedStep;
import dev.tactus.ForEach;
import dev.tactus.From;
import dev.tactus.InState;
import dev.tactus.OnEnter;
import dev.tactus.OnExit;
import dev.tactus.Overlapped;
import dev.tactus.Parallel;
import dev.tactus.Pausable;
import dev.tactus.Phase;
import dev.tactus.Pipeline;
import dev.tactus.Priority;
import dev.tactus.RunIf;
import dev.tactus.RunOn;
import dev.tactus.SerialOnly;
import dev.tactus.Shared;
import dev.tactus.SkipIf;
import dev.tactus.States;
import dev.tactus.Synchronize;
import dev.tactus.SystemBundle;
import dev.tactus.Toggle;
import dev.tactus.Writes;
import dev.tactus.processor.model.Tag;
import java.lang.annotation.Annotation;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** The annotations that the processor reads. */
public final class Vocabulary {
    /** Those that place, order, time or gate a method, and so make a system of it. */
    private static final List<Class<? extends Annotation>> TRAITS = List.of(
            Phase.class,
            RunOn.class,
            OnEnter.class,
            OnExit.class,
            After.class,
            Before.class,
            Priority.class,
            Pausable.class,
            FixedStep.class,
            Every.class,
            Toggle.class,
            InState.class,
            RunIf.class,
            SkipIf.class,
            Parallel.class,
            Synchronize.class,
            Overlapped.class);

    private static final List<Class<? extends Annotation>> OTHERS = List.of(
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
            SkipIf.List.class);

    private static final Set<String> TRAIT_NAMES =
            TRAITS.stream().map(Class::getName).collect(Collectors.toUnmodifiableSet());

    private Vocabulary() {}

    public static Set<Class<? extends Annotation>> all() {
        return Stream.concat(TRAITS.stream(), OTHERS.stream()).collect(Collectors.toUnmodifiableSet());
    }

    public static boolean has(TypeElement annotation) {
        return all().stream().anyMatch(type -> annotation.getQualifiedName().contentEquals(type.getCanonicalName()));
    }

    public static boolean isRoot(TypeElement type) {
        return Mirror.isOn(type, dev.tactus.Schedule.class);
    }

    public static boolean suppresses(Element element, Tag tag) {
        SuppressWarnings suppressed = element.getAnnotation(SuppressWarnings.class);
        return suppressed != null && List.of(suppressed.value()).contains(tag.label());
    }

    static List<Mirror> traitsOn(Element element) {
        List<Mirror> traits = Mirror.on(element);
        traits.removeIf(mirror -> !TRAIT_NAMES.contains(mirror.qualifiedName()));
        return traits;
    }

    static boolean hasTraits(Element element) {
        return !traitsOn(element).isEmpty();
    }
}
