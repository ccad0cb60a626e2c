package dev.tactus.processor.bind;

import static java.util.stream.Collectors.joining;

import dev.tactus.processor.collect.HostType;
import dev.tactus.processor.collect.Inventory;
import dev.tactus.processor.collect.Resources;
import dev.tactus.processor.declare.HiddenFunctions;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.declare.SafetyReader;
import dev.tactus.processor.lookup.FieldGraph;
import dev.tactus.processor.lookup.Method;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.Argument;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Reach;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.model.problem.Limits;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceProperty;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the one instance of each class whose methods are called: the host's, the root's own, or else one to build. */
final class Instances {
    /** A way to build an instance. It is {@code meant} if it is written for this schedule, so that what it lacks is a mistake. */
    private record Constructor(SourceFunction element, Call call, boolean meant) {
        int size() {
            return call.arguments().size();
        }

        boolean isWhole() {
            return !Reach.of(call).hasMissing();
        }
    }

    private final Inventory inventory;
    private final Symbols symbols;
    private final Resources resources;
    private final CallBinder calls;
    private final ResourceMatcher matcher;
    private final DuplicateInstanceRule duplicates;
    private final Problems problems;
    private final Map<SourceClass, Resources.Receiver> known = new HashMap<>();
    private final Set<SourceClass> building = new LinkedHashSet<>();

    Instances(Inventory inventory, CallBinder calls, ResourceMatcher matcher, Problems problems) {
        this.inventory = inventory;
        this.symbols = inventory.symbols();
        this.resources = inventory.resources();
        this.calls = calls;
        this.matcher = matcher;
        this.duplicates = new DuplicateInstanceRule(inventory);
        this.problems = problems;
    }

    /** The call, with an instance for each argument that was pending. */
    Call complete(Call call) {
        List<Argument> arguments = new ArrayList<>(call.arguments());
        arguments.replaceAll(argument -> argument.value() instanceof Value.Pending pending
                ? argument.resolved(
                        of((SourceClass) pending.type(), pending.site()).value())
                : argument);
        return call.withArguments(List.copyOf(arguments));
    }

    /** The receiver of a system, wrapper or condition, unless a blank one would take the place of an event or element. */
    Resources.Receiver receiver(CallRequest request) {
        SourceClass owner = request.owner();
        return duplicates
                .checkReceiver(request)
                .filter(unused -> !isGiven(owner))
                .map(problem -> new Resources.Receiver(
                        Value.Missing.of("blank " + request.description(), problem, problems), owner.type()))
                .orElseGet(() -> of(owner, request.site()));
    }

    private boolean isGiven(SourceClass type) {
        return inventory.isHosted(type)
                || resources.isOfRoot(type)
                || !resources.instancesOf(type).isEmpty()
                || singleton(type).isPresent();
    }

    /** {@code site} is what asks for it. */
    Resources.Receiver of(SourceClass type, Site site) {
        if (inventory.isHosted(type)) {
            return new Resources.Receiver(hosted(type, site), type.type());
        }
        Resources.Receiver found = known.get(type);
        if (found == null) {
            if (building.size() >= Limits.CONSTRUCTORS) {
                return new Resources.Receiver(tooDeep(type, site), type.type());
            }
            if (!building.add(type)) {
                return new Resources.Receiver(cycle(type, site), type.type());
            }
            found = resources
                    .receiverOf(type)
                    .filter(given -> !mayBeNull(given.value()))
                    .orElseGet(() -> new Resources.Receiver(find(type), type.type()));
            building.remove(type);
            known.put(type, found);
        }
        return found;
    }

    private boolean mayBeNull(Value value) {
        return value instanceof Value.Resource
                && resources.named(value.name()).orElseThrow().type().isNullable();
    }

    private Value hosted(SourceClass type, Site site) {
        HostType host = inventory.host().orElseThrow();
        if (host.value() instanceof Value.Missing) {
            return host.value();
        } else if (!resources.access.allows(type)) {
            return refuse(type, resources.access.refuse(type, site));
        } else if (type.isInterface()) {
            return refuse(
                    type,
                    Tag.NO_INSTANCE
                            .at(site)
                            .cause("%s is an interface, but the engine's systems are found by their classes.", type)
                            .fix("Name the class that implements it."));
        }
        return new Value.Hosted(
                type.className(),
                Symbols.withWildcards(type),
                SafetyReader.of(type.type(), symbols),
                Site.of(type),
                host.entry().map(SourceFunction::name).orElse(""));
    }

    private Value find(SourceClass type) {
        List<Resources.Entry> supplied = resources.instancesOf(type);
        if (supplied.size() == 1) {
            Resources.Entry entry = supplied.get(0);
            Problem problem = Tag.NO_INSTANCE
                    .at(entry.member())
                    .cause(
                            "%s.%s may be null, but the dispatcher needs it as its %s.",
                            resources.root(), entry.name(), type)
                    .fix("Take the ? off its type, with lateinit if it is set later.");
            return Value.Missing.of("null " + entry.name(), problem, problems);
        } else if (supplied.size() > 1) {
            String names = Wording.list(
                    supplied.stream().map(Resources.Entry::name).sorted().toList());
            return refuse(
                    type,
                    Tag.AMBIGUOUS_RESOURCE
                            .at(type)
                            .cause("%s has several instances of %s to run on: %s.", resources.root(), type, names)
                            .fix("Keep one, or write a static system that takes each with @From."));
        }
        SourceProperty field = singleton(type).orElse(null);
        Declaration named = field == null ? type : field;
        if (!resources.access.allows(named)) {
            return refuse(type, resources.access.refuse(named, Site.of(named)));
        }
        return field == null
                ? build(type)
                : new Value.Singleton(
                        type.className(),
                        field.owner().className(),
                        field.jvmName(),
                        SafetyReader.of(type.type(), symbols),
                        symbols.fieldGraph.hasFields(type.type()));
    }

    /** An enum's only constant, or the field that holds an {@code INSTANCE}, a Kotlin object or a companion. */
    private Optional<SourceProperty> singleton(SourceClass type) {
        Stream<SourceProperty> around = type.outer().filter(SourceClass::isKotlin).stream()
                .flatMap(outer -> outer.properties().stream())
                .filter(field -> !field.isEnumConstant());
        List<SourceProperty> constants = Stream.concat(symbols.fields(type).stream(), around)
                .filter(field -> field.isEnumConstant() || FieldGraph.holds(field, type))
                .toList();
        return constants.size() == 1 ? Optional.of(constants.get(0)) : Optional.empty();
    }

    private Value build(SourceClass type) {
        List<SourceFunction> accessible = new ArrayList<>(type.constructors());
        accessible.removeIf(constructor -> !resources.access.allows(constructor));
        Optional<Problem> refusal = HiddenFunctions.refuseConstructor(type)
                .filter(unused -> !type.isAbstract())
                .or(() -> obstacle(type, accessible)
                        .map(obstacle -> cannotBuild(
                                type,
                                obstacle,
                                type.isInner() ? "Declare the class static" : "Make its methods static")))
                .or(() -> duplicates.checkClass(type));
        if (refusal.isPresent()) {
            return refuse(type, refusal.get());
        }
        List<Constructor> best = best(type, accessible);
        Constructor chosen = best.get(0);
        refusal = duplicates
                .checkState(type, chosen.element())
                .or(() -> type.constructors().stream()
                        .filter(constructor -> !accessible.contains(constructor) && isAnnotated(constructor))
                        .findFirst()
                        .map(hidden -> resources.access.refuse(hidden, Site.of(hidden))))
                .or(() -> best.size() > 1
                        ? Optional.of(
                                cannotBuild(type, "several of its constructors fit equally well", "Keep one of them"))
                        : Optional.empty());
        return refusal.isPresent()
                ? refuse(type, refusal.get())
                : new Value.Instance(
                        chosen.call(),
                        symbols.isSubclass(type, AutoCloseable.class),
                        SafetyReader.of(type.type(), symbols),
                        symbols.fieldGraph.hasFields(type.type()));
    }

    /** The constructors that take the most of what the root has. No shorter one hides a mistake in a longer one. */
    private List<Constructor> best(SourceClass type, List<SourceFunction> accessible) {
        if (accessible.size() == 1) {
            return List.of(constructor(type, accessible.get(0)));
        }
        List<Constructor> all = accessible.stream()
                .map(constructor -> constructor(type, constructor))
                .sorted(Comparator.comparingInt((Constructor constructor) -> -constructor.size()))
                .toList();
        List<Constructor> meant = all.stream().filter(Constructor::meant).toList();
        Constructor longest = meant.isEmpty() ? all.get(all.size() - 1) : meant.get(0);
        List<Constructor> whole = meant.stream()
                .filter(constructor -> constructor.size() == longest.size() && constructor.isWhole())
                .toList();
        return whole.size() > 1
                ? whole
                : List.of(meant.stream()
                        .filter(constructor -> isAnnotated(constructor.element()) && !constructor.isWhole())
                        .findFirst()
                        .orElse(whole.isEmpty() ? longest : whole.get(0)));
    }

    private Constructor constructor(SourceClass owner, SourceFunction element) {
        CallRequest request = new CallRequest(
                owner, new Method(element), CallRequest.Role.CONSTRUCTOR, Site.of(element), Optional.empty());
        CallBinder.Draft draft = calls.bind(request, null);
        Call call = complete(draft.call());
        boolean meant = isAnnotated(element)
                || call.arguments().stream()
                        .noneMatch(argument ->
                                isForOthers(draft.parameters().get(argument.index()), argument.value(), owner));
        return new Constructor(element, call, meant);
    }

    /** An annotated parameter shows that a constructor is the one for a dispatcher to call. */
    private static boolean isAnnotated(SourceFunction constructor) {
        return constructor.parameters().stream()
                .anyMatch(parameter -> !Mirror.on(parameter).isEmpty());
    }

    /** Whether a constructor's parameter asks for what this root plainly does not offer, and so is no mistake. */
    private boolean isForOthers(Parameter parameter, Value value, SourceClass owner) {
        if (!(value instanceof Value.Missing missing)) {
            return false;
        }
        if (parameter.isDt()) {
            return missing.tag() != Tag.AMBIGUOUS_RESOURCE && !parameter.isNamedLikeDt();
        }
        boolean copies = missing.tag() == Tag.CYCLE
                && symbols.lineage(owner)
                        .contains(parameter.type().sourceClass().orElseThrow());
        return copies || (missing.tag() == Tag.MISSING_RESOURCE && !matcher.isWithheld(parameter));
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

    private Problem cannotBuild(SourceClass type, String obstacle, String fix) {
        String supply = resources.fixFor(
                resource -> resource.sourceClass().equals(Optional.of(type)),
                Wording.type(Symbols.withWildcards(type)),
                Wording.decapitalize(type.name()));
        return Tag.NO_INSTANCE
                .at(type)
                .cause("The dispatcher of %s cannot build %s: %s.", resources.root(), type, obstacle)
                .fix(fix + ", or supply an instance. " + supply);
    }

    private Value cycle(SourceClass type, Site site) {
        String loop = building.stream()
                .dropWhile(other -> !other.equals(type))
                .map(Declaration::label)
                .collect(joining(" takes "));
        Problem problem = Tag.CYCLE
                .at(site)
                .cause("These constructors wait for each other: %s takes %s.", loop, type)
                .fix("Take one of them as a parameter of a system instead.");
        return Value.Missing.of("loop " + type, problem, problems);
    }

    private Value tooDeep(SourceClass type, Site site) {
        String what = Wording.format(
                "The constructors from %s to %s take each other over %d deep",
                building.iterator().next(), type, Limits.CONSTRUCTORS);
        Problem problem = Limits.passed(
                site, what, Limits.CONSTRUCTORS, "Build some of them yourself, and supply them as resources.");
        return Value.Missing.of("deep " + type, problem.about("constructors of " + resources.root()), problems);
    }

    private Value refuse(SourceClass type, Problem problem) {
        return Value.Missing.of("new " + type, problem, problems);
    }
}
