package dev.tactus.processor.read;

import static java.util.stream.Collectors.joining;

import dev.tactus.EntryMethod;
import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Tag;
import dev.tactus.processor.model.Wording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;

/** Decides which methods of a class are systems. */
final class SystemFinder {
    private final Symbols symbols;
    private final TraitReader traits;
    private final Consumer<Problem> problems;

    SystemFinder(Symbols symbols, TraitReader traits, Consumer<Problem> problems) {
        this.symbols = symbols;
        this.traits = traits;
        this.problems = problems;
    }

    /** Whether annotations ask for this class to be scheduled, so that a search of its package finds it. */
    boolean isAnnotated(TypeElement type) {
        return !symbols.isPhase(type)
                && symbols.lineage(type).stream()
                        .anyMatch(owner -> Vocabulary.hasTraits(owner)
                                || Mirror.isOn(owner, EntryMethod.class)
                                || ElementFilter.methodsIn(owner.getEnclosedElements()).stream()
                                        .anyMatch(method ->
                                                isMarked(method) && (owner.equals(type) || !Symbols.isStatic(method))));
    }

    static boolean isMarked(ExecutableElement method) {
        return (Vocabulary.hasTraits(method) || isAround(method)) && !Kotlin.isCopiedToOuterClass(method);
    }

    private static boolean isAround(ExecutableElement method) {
        return Mirror.isOn(method, dev.tactus.Around.class);
    }

    /** With {@code orDefault}, a class with no other system has its {@code run} or {@code update}. */
    SystemClass find(TypeElement type, boolean orDefault) {
        List<Method> methods = symbols.methods(type);
        Set<Method> entries = new HashSet<>();
        List<Mirror> named = symbols.lineage(type).stream()
                .flatMap(owner -> Mirror.find(owner, EntryMethod.class).stream())
                .toList();
        if (!named.isEmpty()) {
            entryMethod(named.get(named.size() - 1), methods).ifPresent(entries::add);
        }
        List<SystemClass.Entry> systems = new ArrayList<>();
        List<SystemClass.Entry> arounds = new ArrayList<>();
        List<Method> defaults = new ArrayList<>();
        for (Method method : methods) {
            Optional<ExecutableElement> annotated = method.nearest(SystemFinder::isMarked);
            if (annotated.isPresent() || entries.contains(method)) {
                SystemClass.Entry entry = new SystemClass.Entry(method, annotated.orElse(method.element()));
                (isAround(entry.annotated()) ? arounds : systems).add(entry);
                checkShape(entry.annotated());
            } else if (isDefaultEntry(method)) {
                defaults.add(method);
            }
        }
        if (orDefault && systems.isEmpty() && named.isEmpty() && !defaults.isEmpty()) {
            systems.add(defaultEntry(type, defaults));
        } else if (orDefault && !systems.isEmpty()) {
            defaults.forEach(method -> warnPassedOver(type, method));
        }
        return new SystemClass(type, traits.readClass(type), distinct(type, systems), arounds);
    }

    /** Whether a method is named like those that are systems without an annotation. */
    static boolean hasDefaultName(Element method) {
        return method.getSimpleName().contentEquals("run")
                || method.getSimpleName().contentEquals("update");
    }

    private static boolean isDefaultEntry(Method method) {
        return hasDefaultName(method.element())
                && method.element().getReturnType().getKind() == TypeKind.VOID
                && !method.element().getModifiers().contains(Modifier.PRIVATE);
    }

    private SystemClass.Entry defaultEntry(TypeElement type, List<Method> defaults) {
        if (defaults.size() > 1) {
            problems.accept(new Problem(
                    Tag.INVALID_SYSTEM,
                    Site.of(type),
                    "%s has several methods that could be its system: %s."
                            .formatted(
                                    Symbols.name(type),
                                    Wording.list(defaults.stream()
                                            .map(SystemFinder::signature)
                                            .toList())),
                    "Put @Phase on the one that is."));
        }
        return new SystemClass.Entry(defaults.get(0), defaults.get(0).element());
    }

    private static String signature(Method method) {
        return method.element().getParameters().stream()
                .map(parameter -> Symbols.name(parameter.asType()))
                .collect(joining(", ", method.name() + "(", ")"));
    }

    private Optional<Method> entryMethod(Mirror mirror, List<Method> methods) {
        String name = mirror.string("value");
        List<Method> overloads =
                methods.stream().filter(method -> method.name().equals(name)).toList();
        // An engine's base class often has one public entry, and protected overloads for its subclasses.
        List<Method> offered = overloads.stream()
                .filter(method -> method.element().getModifiers().contains(Modifier.PUBLIC))
                .toList();
        List<Method> named = offered.size() == 1 ? offered : overloads;
        if (named.isEmpty()) {
            List<String> names = methods.stream()
                    .filter(method -> method.element().getReturnType().getKind() == TypeKind.VOID)
                    .map(Method::name)
                    .distinct()
                    .toList();
            problems.accept(mirror.problem(
                    Tag.UNKNOWN_TARGET,
                    "names \"" + name + "\", which is not one of its methods.",
                    Wording.suggest(name, names, "Add that method.")));
        } else if (named.size() > 1) {
            problems.accept(mirror.problem(
                    Tag.INVALID_SYSTEM,
                    "names an overloaded method: "
                            + Wording.list(
                                    named.stream().map(SystemFinder::signature).toList()) + ".",
                    "Put @Phase on the one that is the system instead."));
        }
        return named.stream().findFirst();
    }

    /** Checks what holds for a system or wrapper in any schedule. */
    void checkShape(ExecutableElement method) {
        List<Mirror> traitsOn = Vocabulary.traitsOn(method);
        Optional<Mirror> around = Mirror.find(method, dev.tactus.Around.class);
        if (around.isPresent() && !traitsOn.isEmpty()) {
            problems.accept(traitsOn.get(0)
                    .problem(Tag.CONFLICT, "has no meaning, since an @Around method is not a system.", "Remove it."));
        }
        if (Kotlin.isSuspend(method)) {
            problems.accept(new Problem(
                    Tag.INVALID_SYSTEM,
                    siteOf(method),
                    Symbols.name(method) + " is a suspend function, but a system must end within its frame.",
                    "Remove suspend, and use Tasks for what waits."));
        } else if (method.getReturnType().getKind() != TypeKind.VOID) {
            problems.accept(new Problem(
                    Tag.INVALID_SYSTEM,
                    siteOf(method),
                    "%s returns %s, which nothing would read."
                            .formatted(Symbols.name(method), Symbols.name(method.getReturnType())),
                    "Make it void."));
        }
    }

    /** The first of our annotations on a method, or else the method. */
    static Site siteOf(ExecutableElement method) {
        return Mirror.on(method).stream().findFirst().map(Mirror::site).orElse(Site.of(method));
    }

    private void warnPassedOver(TypeElement type, Method method) {
        boolean own = Symbols.owner(method.element()).equals(type);
        problems.accept(new Problem(
                Tag.UNSCHEDULED,
                Site.of(own ? method.element() : type),
                "%s.%s never runs: it has no annotation, and its class has other systems."
                        .formatted(Symbols.name(type), method.name()),
                own
                        ? "Give it a @Phase, or make it private."
                        : "Add @EntryMethod(\"%s\") to the class, or @SuppressWarnings(\"%s\")."
                                .formatted(method.name(), Tag.UNSCHEDULED.label())));
    }

    private List<SystemClass.Entry> distinct(TypeElement type, List<SystemClass.Entry> systems) {
        Map<String, SystemClass.Entry> byName = new LinkedHashMap<>();
        for (SystemClass.Entry system : systems) {
            if (byName.putIfAbsent(system.method().name(), system) != null) {
                problems.accept(new Problem(
                        Tag.DUPLICATE_NAME,
                        siteOf(system.annotated()),
                        "%s has two systems named %s."
                                .formatted(Symbols.name(type), system.method().name()),
                        "Rename one: constraints and reports tell systems apart by name."));
            }
        }
        return List.copyOf(byName.values());
    }
}
