package dev.tactus.processor.read;

import com.palantir.javapoet.ClassName;
import dev.tactus.EntryMethod;
import dev.tactus.ForEach;
import dev.tactus.Pipeline;
import dev.tactus.SerialOnly;
import dev.tactus.Shared;
import dev.tactus.States;
import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Tag;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Looks over every annotated class of a compilation once its schedules are read: for mistakes in what none of them
 * reached, and for systems that none runs or excludes. It keeps names, since elements do not outlive their round.
 */
public final class Survey {
    private final Set<String> annotated = new TreeSet<>();
    private final Set<String> scheduledClasses = new HashSet<>();
    private final Set<String> scheduledMethods = new HashSet<>();
    private final List<Exclusions> exclusions = new ArrayList<>();

    /** Notes a declaration that carries one of our annotations. */
    public void add(Element element) {
        Element type = element;
        while (type != null && !(type instanceof TypeElement)) {
            type = type.getEnclosingElement();
        }
        if (type instanceof TypeElement found) {
            annotated.add(found.getQualifiedName().toString());
        }
    }

    void markScheduled(SystemClass owner) {
        scheduledClasses.add(owner.type().getQualifiedName().toString());
        Stream.concat(owner.systems().stream(), owner.arounds().stream())
                .flatMap(entry -> entry.method().declarations().stream())
                .map(Survey::key)
                .forEach(scheduledMethods::add);
    }

    void markExcluded(Exclusions excluded) {
        exclusions.add(excluded);
    }

    private static String key(ExecutableElement method) {
        return Symbols.owner(method).getQualifiedName() + "." + method.getSimpleName();
    }

    /** {@code schedulesKnown} is false for a library, and where a schedule could not be read. */
    public void report(ProcessingEnvironment environment, boolean schedulesKnown, Consumer<Problem> problems) {
        Symbols symbols = new Symbols(environment);
        TraitReader traits = new TraitReader(symbols, problems);
        SystemFinder finder = new SystemFinder(symbols, traits, problems);
        for (String name : annotated) {
            TypeElement type = symbols.elements.getTypeElement(name);
            if (type == null) {
                continue;
            }
            try {
                checkType(type, symbols, problems);
                if (!scheduledClasses.contains(name)) {
                    checkUnreached(type, traits, finder, symbols);
                }
                if (schedulesKnown
                        && exclusions.stream()
                                .noneMatch(excluded ->
                                        excluded.excludesClass(ClassName.get(type), symbols.lineageNames(type)))) {
                    warnUnscheduled(type, finder, symbols, problems);
                }
            } catch (UnresolvedType e) {
                // These classes are all in source, where the compiler reports a missing type itself.
            }
        }
    }

    private static void checkType(TypeElement type, Symbols symbols, Consumer<Problem> problems) {
        if (symbols.isPhase(type)) {
            PhaseReader.pipeline(type, symbols, problems);
            Mirror.find(type, EntryMethod.class)
                    .ifPresent(mirror -> problems.accept(mirror.problem(
                            Tag.MISPLACED,
                            "has no meaning, since that is a phase.",
                            "Move it to the class that has the method.")));
        } else {
            Mirror.find(type, Pipeline.class)
                    .ifPresent(mirror -> problems.accept(mirror.problem(
                            Tag.MISPLACED,
                            "has no meaning, since that is not a phase.",
                            "Make it an interface that extends PhaseType, or use @SystemBundle for a list.")));
        }
        if (Mirror.isOn(type, States.class)) {
            new StateReader(symbols, problems).statesOf(type);
        }
        // A record component's annotations are on its field and its accessor alike; one report is enough.
        Stream.concat(
                        Stream.of(type),
                        type.getEnclosedElements().stream()
                                .filter(member -> !(member instanceof TypeElement)
                                        && !(type.getKind() == ElementKind.RECORD
                                                && member instanceof ExecutableElement)))
                .filter(element -> Mirror.isOn(element, Shared.class))
                .flatMap(element -> Mirror.find(element, SerialOnly.class).stream())
                .forEach(mirror ->
                        problems.accept(mirror.problem(Tag.CONFLICT, "contradicts its @Shared.", "Keep one.")));
    }

    /** Reading a declaration reports what is wrong with it. */
    private static void checkUnreached(TypeElement type, TraitReader traits, SystemFinder finder, Symbols symbols) {
        if (symbols.isPhase(type)) {
            traits.read(type, type);
        } else {
            finder.find(type, false).systems().forEach(entry -> traits.read(entry.annotated(), type));
        }
    }

    private void warnUnscheduled(TypeElement type, SystemFinder finder, Symbols symbols, Consumer<Problem> problems) {
        List<ExecutableElement> methods = ElementFilter.methodsIn(type.getEnclosedElements());
        String fix = symbols.isPhase(type)
                ? "Move it out of the phase, into a class that is listed in @Schedule."
                : "List %s.class in a @Schedule, or name it in exclude.".formatted(Symbols.name(type));
        for (ExecutableElement method : methods) {
            if (scheduledMethods.contains(key(method))) {
                continue;
            }
            if (SystemFinder.isMarked(method)) {
                problems.accept(new Problem(
                        Tag.UNSCHEDULED,
                        SystemFinder.siteOf(method),
                        Symbols.name(method) + " never runs: no schedule has it.",
                        fix));
            } else if (method.getParameters().stream().anyMatch(parameter -> Mirror.isOn(parameter, ForEach.class))
                    && !SystemFinder.hasDefaultName(method)) {
                problems.accept(new Problem(
                        Tag.UNSCHEDULED,
                        Site.of(method),
                        Symbols.name(method) + " never runs: @ForEach alone does not make a system.",
                        "Give it a @Phase."));
            }
        }
        boolean marksOnlyClass = methods.stream().noneMatch(SystemFinder::isMarked)
                && (Vocabulary.hasTraits(type) || Mirror.isOn(type, EntryMethod.class));
        if (marksOnlyClass
                && !Symbols.isAbstract(type)
                && finder.isAnnotated(type)
                && !scheduledClasses.contains(type.getQualifiedName().toString())
                && methods.stream().map(Survey::key).noneMatch(scheduledMethods::contains)) {
            problems.accept(new Problem(
                    Tag.UNSCHEDULED,
                    Mirror.on(type).get(0).site(),
                    Symbols.name(type) + " never runs: no schedule has it.",
                    fix));
        }
    }
}
