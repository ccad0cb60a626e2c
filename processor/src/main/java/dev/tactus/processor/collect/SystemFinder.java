package dev.tactus.processor.collect;

import static java.util.stream.Collectors.joining;

import dev.tactus.Chain;
import dev.tactus.EntryMethod;
import dev.tactus.States;
import dev.tactus.processor.declare.Annotations;
import dev.tactus.processor.declare.HiddenFunctions;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.declare.TraitReader;
import dev.tactus.processor.lookup.Method;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides which methods of a class are systems. */
public final class SystemFinder {
    /** The fix for a class that has none. */
    public static final String ADD_SYSTEM =
            "Put @Phase on each method that is a system, give it a void run or update, or name one with @EntryMethod.";

    private final Symbols symbols;
    private final TraitReader traits;
    private final BundleTraits bundles;
    private final Optional<HostType> host;
    private final Problems problems;
    private final Map<SourceClass, Boolean> passesOn = new HashMap<>();

    SystemFinder(
            Symbols symbols, TraitReader traits, BundleTraits bundles, Optional<HostType> host, Problems problems) {
        this.host = host;
        this.symbols = symbols;
        this.traits = traits;
        this.bundles = bundles;
        this.problems = problems;
    }

    /** Whether annotations ask for this class to be scheduled, so that a search of its package finds it. */
    public boolean isAnnotated(SourceClass type) {
        if (symbols.isPhase(type) || type.kind() == SourceClass.Kind.ANNOTATION) {
            return false;
        }
        return type.functions().stream().anyMatch(Annotations::isMarked)
                || (!bundles.hasAnnotations(type)
                        && (Annotations.hasTraits(type)
                                || symbols.lineage(type).stream().anyMatch(this::passesOn)));
    }

    /** Whether a class has annotations that its subclasses inherit. */
    private boolean passesOn(SourceClass type) {
        return passesOn.computeIfAbsent(
                type,
                unused -> Annotations.traitForSystemsOn(type).isPresent()
                        || namesEntry(type)
                        || Mirror.isOn(type, Chain.class)
                        || type.functions().stream()
                                .anyMatch(method -> !method.isStatic() && Annotations.isMarked(method)));
    }

    /** The {@code @EntryMethod} of a host is for the systems that it hosts. */
    private boolean namesEntry(SourceClass type) {
        return Mirror.isOn(type, EntryMethod.class) && !HostType.isHost(type, symbols);
    }

    public static boolean isMarked(Method method) {
        return method.nearest(Annotations::isMarked).isPresent();
    }

    /** The {@code @EntryMethod} that holds for a class: its own, a supertype's or a bundle's. A bundle's is not for itself. */
    public Optional<Mirror> entryOf(SourceClass type) {
        if (bundles.hasAnnotations(type)) {
            return Optional.empty();
        }
        List<SourceClass> naming =
                symbols.lineage(type).stream().filter(this::namesEntry).toList();
        List<Mirror> nearest = symbols.nearest(naming).stream()
                .flatMap(owner -> Mirror.find(owner, EntryMethod.class).stream())
                .toList();
        if (nearest.stream().map(mirror -> mirror.string("value")).distinct().count() > 1) {
            problems.accept(Tag.CONFLICT
                    .at(type)
                    .cause(
                            "%s inherits different entry methods from %s, and neither is nearer.",
                            type, nearest.stream().map(Mirror::element).toList())
                    .fix("Put the annotation that you mean on it."));
        }
        return nearest.stream()
                .findFirst()
                .or(() -> Mirror.isOn(type, States.class) ? Optional.empty() : bundles.entryMethod(type));
    }

    /** With {@code orDefault}, a class with no other system has its {@code run} or {@code update}. */
    public SystemClass find(SourceClass type, boolean orDefault) {
        List<Method> methods = symbols.methods(type);
        Optional<Method> hosted = host.flatMap(engine -> engine.entryIn(type));
        Optional<Mirror> named = entryOf(type)
                .filter(mirror -> hosted.isEmpty() || !hosted.get().name().equals(mirror.string("value")));
        Set<Method> entries = Stream.concat(
                        hosted.stream(), named.flatMap(mirror -> entryMethod(mirror, type)).stream())
                .collect(Collectors.toSet());
        List<SystemClass.Entry> systems = new ArrayList<>();
        List<SystemClass.Entry> arounds = new ArrayList<>();
        List<Method> defaults = new ArrayList<>();
        for (Method method : methods) {
            Optional<SourceFunction> annotated = method.nearest(Annotations::isMarked);
            if (annotated.isPresent() || entries.contains(method)) {
                SystemClass.Entry entry = new SystemClass.Entry(method, annotated.orElse(method.element()));
                boolean wraps = Annotations.aroundOf(method).isPresent();
                (wraps ? arounds : systems).add(entry);
                checkShape(entry.annotated(), wraps);
            } else if (isDefaultEntry(method) && hosted.isEmpty()) {
                defaults.add(method);
            }
        }
        if (orDefault && systems.isEmpty() && named.isEmpty() && !defaults.isEmpty()) {
            systems.add(defaultEntry(type, defaults));
        } else if (orDefault && !systems.isEmpty()) {
            defaults.forEach(method -> warnPassedOver(type, method));
        }
        return new SystemClass(type, bundles.of(type).then(traits.readClass(type)), distinct(type, systems), arounds);
    }

    public static boolean isDefaultEntry(Method method) {
        return Annotations.isDefaultName(method.name())
                && method.isVoid()
                && method.element().visibility() != Declaration.Visibility.PRIVATE;
    }

    private SystemClass.Entry defaultEntry(SourceClass type, List<Method> defaults) {
        if (defaults.size() > 1) {
            problems.accept(Tag.INVALID_SYSTEM
                    .at(type)
                    .cause(
                            "%s has several methods that could be its system: %s.",
                            type, defaults.stream().map(SystemFinder::signature).toList())
                    .fix("Put @Phase on the one that is."));
        }
        return new SystemClass.Entry(defaults.get(0), defaults.get(0).element());
    }

    private static String signature(Method method) {
        return method.element().signature().parameters().stream()
                .map(SourceType::label)
                .collect(joining(", ", method.name() + "(", ")"));
    }

    private Optional<Method> entryMethod(Mirror mirror, SourceClass type) {
        String name = mirror.string("value");
        List<Method> overloads = symbols.methods(type, name);
        // An engine's base class often has one public entry, and protected overloads for its subclasses.
        List<Method> offered = overloads.stream()
                .filter(method -> method.element().visibility() == Declaration.Visibility.PUBLIC)
                .toList();
        List<Method> named = offered.size() == 1 ? offered : overloads;
        if (named.isEmpty()) {
            List<String> names = symbols.methods(type).stream()
                    .filter(Method::isVoid)
                    .map(Method::name)
                    .distinct()
                    .toList();
            Problem unknown = mirror.problem(Tag.UNKNOWN_TARGET)
                    .cause("names \"" + name + "\", which is not "
                            + (symbols.lineage(type).contains(mirror.element())
                                    ? "one of its methods."
                                    : "a method of " + type.label() + "."))
                    .fix(Wording.suggest(name, names, "Add that method."));
            problems.accept(HiddenFunctions.refuseNamed(
                            symbols.lineage(type), function -> function.name().equals(name), mirror.site())
                    .orElse(unknown));
        } else if (named.size() > 1) {
            problems.accept(mirror.problem(Tag.INVALID_SYSTEM)
                    .cause(
                            "names an overloaded method: %s.",
                            named.stream().map(SystemFinder::signature).toList())
                    .fix("Put @Phase on the one that is the system instead."));
        }
        return named.stream().findFirst();
    }

    /** Checks what holds for a system or wrapper in any schedule. */
    private void checkShape(SourceFunction method, boolean wraps) {
        List<Mirror> traitsOn = Annotations.traitsOn(method);
        if (wraps && !traitsOn.isEmpty()) {
            problems.accept(traitsOn.get(0)
                    .problem(Tag.CONFLICT)
                    .cause("has no meaning, since an @Around method is not a system.")
                    .fix("Remove it."));
        }
        SourceType result = method.valueType();
        if (method.isSuspend()) {
            problems.accept(Tag.INVALID_SYSTEM
                    .at(siteOf(method))
                    .cause("%s is a suspend function, but a system must end within its frame.", method)
                    .fix("Remove suspend, take Tasks, and put what waits into tasks.launch { } of tactus-kotlin."));
        } else if (result.kind() != SourceType.Kind.VOID) {
            String send =
                    result.hasClass(type -> !type.isInJdk()) ? " To send an event, take Events<%s> and fire it." : "";
            problems.accept(Tag.INVALID_SYSTEM
                    .at(siteOf(method))
                    .cause("%s returns %s, which nothing would read.", method, result)
                    .fix("Make it void." + send, result));
        }
    }

    /** The first of our annotations on a method, or else the method. */
    public static Site siteOf(SourceFunction method) {
        return Mirror.on(method).stream().findFirst().map(Mirror::site).orElse(Site.of(method));
    }

    private void warnPassedOver(SourceClass type, Method method) {
        boolean own = method.element().owner().equals(type);
        String fix = own
                ? "Give it a @Phase, or make it private."
                : "Add @EntryMethod(\"%s\") to the class, or @SuppressWarnings(\"%s\").";
        problems.accept(Tag.UNSCHEDULED
                .at(own ? method.element() : type)
                .cause("%s.%s never runs: it has no annotation, and its class has other systems.", type, method.name())
                .fix(fix, method.name(), Tag.UNSCHEDULED.label()));
    }

    private List<SystemClass.Entry> distinct(SourceClass type, List<SystemClass.Entry> systems) {
        Map<String, SystemClass.Entry> byName = new LinkedHashMap<>();
        for (SystemClass.Entry system : systems) {
            if (byName.putIfAbsent(system.method().name(), system) != null) {
                problems.accept(Tag.DUPLICATE_NAME
                        .at(siteOf(system.annotated()))
                        .cause(
                                "%s has two systems named %s.",
                                type, system.method().name())
                        .fix("Rename one: constraints and reports tell systems apart by name."));
            }
        }
        return List.copyOf(byName.values());
    }
}
