package dev.tactus.processor.bind;

import static java.util.stream.Collectors.joining;

import dev.tactus.processor.collect.HostType;
import dev.tactus.processor.collect.Resources;
import dev.tactus.processor.declare.HiddenFunctions;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.declare.SafetyReader;
import dev.tactus.processor.lookup.Access;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.model.problem.Limits;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceProperty;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Finds the one instance of each class whose methods are called: the host's, the root's own, or else one to build. */
final class Instances {
    /**
     * A way to build an instance.
     *
     * @param meant whether it is written for this schedule, so that what it lacks is a mistake
     */
    record Constructor(SourceFunction element, Call call, boolean meant) {
        int size() {
            return call.arguments().size();
        }

        boolean isWhole() {
            return call.values().noneMatch(Value.Missing.class::isInstance);
        }
    }

    private final Symbols symbols;
    private final Resources resources;
    private final Optional<HostType> host;
    private final DuplicateInstanceRule standIns;
    private final Suppressions lint;
    private final BiFunction<SourceClass, SourceFunction, Constructor> constructors;
    private final Map<SourceClass, Resources.Receiver> known = new HashMap<>();
    private final Set<SourceClass> building = new LinkedHashSet<>();

    Instances(
            Symbols symbols,
            Resources resources,
            Optional<HostType> host,
            DuplicateInstanceRule standIns,
            Suppressions lint,
            BiFunction<SourceClass, SourceFunction, Constructor> constructors) {
        this.symbols = symbols;
        this.resources = resources;
        this.host = host;
        this.standIns = standIns;
        this.lint = lint;
        this.constructors = constructors;
    }

    /** {@code site} is what asks for it. */
    Resources.Receiver of(SourceClass type, Site site) {
        if (isHosted(type)) {
            lint.note(type);
            return new Resources.Receiver(host.orElseThrow().instanceOf(type, site, resources), type.type());
        }
        Resources.Receiver found = known.get(type);
        if (found == null) {
            if (building.size() >= Limits.CONSTRUCTORS) {
                return new Resources.Receiver(tooDeep(type, site), type.type());
            }
            if (!building.add(type)) {
                return new Resources.Receiver(cycle(type, site), type.type());
            }
            found = resources.receiverOf(type).orElseGet(() -> new Resources.Receiver(find(type), type.type()));
            resources.instancesOf(type).forEach(lint::note);
            building.remove(type);
            known.put(type, found);
        }
        return found;
    }

    /** Whether the root's host owns the instance. */
    boolean isHosted(SourceClass type) {
        return host.filter(engine -> engine.hosts(type)).isPresent();
    }

    /** Whether the user supplies an instance, so that none is built. */
    boolean isGiven(SourceClass type) {
        return isHosted(type)
                || symbols.lineage(resources.root()).contains(type)
                || !resources.instancesOf(type).isEmpty()
                || singleton(type).isPresent();
    }

    /** Whether a constructor is plainly the one for a dispatcher to call. */
    static boolean isAnnotated(SourceFunction constructor) {
        return constructor.parameters().stream()
                .anyMatch(parameter -> !Mirror.on(parameter).isEmpty());
    }

    private Value find(SourceClass type) {
        List<String> supplied = resources.instancesOf(type).stream()
                .map(Resources.Entry::name)
                .sorted()
                .toList();
        if (!supplied.isEmpty()) {
            return refuse(
                    type,
                    Tag.AMBIGUOUS_RESOURCE,
                    "%s has several instances of %s to run on: %s."
                            .formatted(Symbols.name(resources.root()), Symbols.name(type), Wording.list(supplied)),
                    "Keep one, or write a static system that takes each with @From.");
        }
        Optional<SourceProperty> field = singleton(type);
        if (field.isEmpty()) {
            return build(type);
        }
        if (!Access.allows(field.get(), resources.home())) {
            return new Value.Missing("new " + type, Access.refuse(field.get(), Site.of(field.get()), resources.root()));
        }
        lint.note(field.get());
        lint.note(field.get().type());
        return new Value.Singleton(
                type.className(),
                field.get().owner().className(),
                field.get().jvmName(),
                SafetyReader.of(type.type(), symbols),
                SafetyReader.hasFields(type.type(), symbols));
    }

    /** An enum's only constant, or the field that holds an {@code INSTANCE}, a Kotlin object or a companion. */
    private Optional<SourceProperty> singleton(SourceClass type) {
        Stream<SourceProperty> around = type.outer().filter(SourceClass::isKotlin).stream()
                .flatMap(outer -> outer.properties().stream())
                .filter(field -> !field.isEnumConstant());
        List<SourceProperty> constants = Stream.concat(symbols.fields(type).stream(), around)
                .filter(field -> field.isEnumConstant() || holdsObject(field, type))
                .toList();
        return constants.size() == 1 ? Optional.of(constants.get(0)) : Optional.empty();
    }

    private static boolean holdsObject(SourceProperty field, SourceClass type) {
        return field.name().equals(field.owner().equals(type) ? "INSTANCE" : type.name())
                && field.isStatic()
                && field.isFinal()
                && field.type().isSame(type.type());
    }

    private Value build(SourceClass type) {
        if (!Access.allows(type, resources.home())) {
            return new Value.Missing("new " + type, Access.refuse(type, Site.of(type), resources.root()));
        }
        Optional<Problem> unseen = HiddenFunctions.refuseConstructor(type);
        if (unseen.isPresent() && !type.isAbstract()) {
            return new Value.Missing("new " + type, unseen.get());
        }
        List<SourceFunction> accessible = type.constructors().stream()
                .filter(constructor -> Access.allows(constructor, resources.home()))
                .toList();
        return obstacle(type, accessible)
                .map(obstacle -> cannotBuild(type, obstacle))
                .or(() -> standIns.asInstance(type))
                .or(() -> type.constructors().stream()
                        .filter(constructor -> !accessible.contains(constructor) && isAnnotated(constructor))
                        .findFirst()
                        .map(hidden -> new Value.Missing(
                                "new " + type, Access.refuse(hidden, Site.of(hidden), resources.root()))))
                .orElseGet(() -> construct(type, accessible));
    }

    /** Of several constructors, the one that takes the most of what the root has. No shorter one hides a mistake in it. */
    private Value construct(SourceClass type, List<SourceFunction> accessible) {
        List<Constructor> all = accessible.stream()
                .map(constructor -> constructors.apply(type, constructor))
                .sorted(Comparator.comparingInt((Constructor constructor) -> -constructor.size()))
                .toList();
        List<Constructor> meant = all.stream().filter(Constructor::meant).toList();
        Constructor chosen = meant.isEmpty() ? all.get(all.size() - 1) : meant.get(0);
        int size = chosen.size();
        List<Constructor> whole = meant.stream()
                .filter(constructor -> constructor.size() == size && constructor.isWhole())
                .toList();
        if (whole.size() > 1) {
            return cannotBuild(type, "several of its constructors fit equally well");
        }
        chosen = meant.stream()
                .filter(constructor -> isAnnotated(constructor.element()) && !constructor.isWhole())
                .findFirst()
                .orElse(whole.isEmpty() ? chosen : whole.get(0));
        boolean closeable = symbols.isSubclass(type, AutoCloseable.class);
        if (closeable) {
            symbols.methods(type, "close").forEach(close -> lint.note(close.element()));
        }
        return new Value.Instance(
                chosen.call(),
                closeable,
                SafetyReader.of(type.type(), symbols),
                SafetyReader.hasFields(type.type(), symbols));
    }

    private static Optional<String> obstacle(SourceClass type, List<SourceFunction> constructors) {
        if (type.kind() == SourceClass.Kind.ENUM) {
            return Optional.of("it is an enum without exactly one constant");
        }
        if (type.isAbstract()) {
            return Optional.of(type.isInterface() ? "it is an interface" : "it is abstract");
        }
        if (type.isInner()) {
            return Optional.of("it is an inner class that is not static");
        }
        if (!type.type().arguments().isEmpty()) {
            return Optional.of("its type arguments are unknown");
        }
        return constructors.isEmpty()
                ? Optional.of("it has no constructor that can be reached from there")
                : Optional.empty();
    }

    private Value cannotBuild(SourceClass type, String obstacle) {
        return refuse(
                type,
                Tag.NO_INSTANCE,
                "The dispatcher of %s cannot build %s: %s."
                        .formatted(Symbols.name(resources.root()), Symbols.name(type), obstacle),
                "Make its methods static, or supply an instance. "
                        + resources.fixFor(
                                resource -> resource.sourceClass()
                                        .filter(type::equals)
                                        .isPresent(),
                                Symbols.name(type.type()),
                                Wording.decapitalize(type.name())));
    }

    private Value cycle(SourceClass type, Site site) {
        String loop = building.stream()
                .dropWhile(other -> !other.equals(type))
                .map(Symbols::name)
                .collect(joining(" takes "));
        return new Value.Missing(
                "loop " + type,
                new Problem(
                        Tag.CYCLE,
                        site,
                        "These constructors wait for each other: %s takes %s.".formatted(loop, Symbols.name(type)),
                        "Take one of them as a parameter of a system instead."));
    }

    private Value tooDeep(SourceClass type, Site site) {
        return new Value.Missing(
                "deep " + type,
                Limits.passed(
                                site,
                                "The constructors from %s to %s take each other over %d deep"
                                        .formatted(
                                                Symbols.name(building.iterator().next()),
                                                Symbols.name(type),
                                                Limits.CONSTRUCTORS),
                                Limits.CONSTRUCTORS,
                                "Build some of them yourself, and supply them as resources.")
                        .about("constructors of " + resources.root()));
    }

    private static Value refuse(SourceClass type, Tag tag, String cause, String fix) {
        return new Value.Missing("new " + type, new Problem(tag, Site.of(type), cause, fix));
    }
}
