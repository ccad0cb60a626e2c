package dev.tactus.processor.bind;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import dev.tactus.ErrorPolicy;
import dev.tactus.processor.collect.Collector;
import dev.tactus.processor.collect.Exclusions;
import dev.tactus.processor.collect.HostType;
import dev.tactus.processor.collect.InheritedSystems;
import dev.tactus.processor.collect.Inventory;
import dev.tactus.processor.collect.Listing;
import dev.tactus.processor.collect.Readers;
import dev.tactus.processor.collect.Resources;
import dev.tactus.processor.collect.RootReader;
import dev.tactus.processor.collect.SystemClass;
import dev.tactus.processor.declare.Bundles;
import dev.tactus.processor.declare.HiddenFunctions;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.declare.PhaseReader;
import dev.tactus.processor.lookup.Access;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.Around;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.EventType;
import dev.tactus.processor.model.Host;
import dev.tactus.processor.model.Machine;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.RootType;
import dev.tactus.processor.model.Saving;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.Compilation;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.validate.ModuleValidator;
import dev.tactus.processor.validate.Usage;
import dev.tactus.processor.validate.Validator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs the readers of one {@code @Schedule} in their order, and puts together what they find. */
public final class Binder {
    private final Mirror mirror;
    private final Consumer<Problem> problems;
    private final Symbols symbols;
    private final Resources resources;
    private final RootType root;
    private final Readers reading;
    private final Exclusions exclusions;
    private final List<Listing.Item> items;
    private final Suppressions lint = new Suppressions();

    private Binder(SourceClass type, Compilation compilation, Consumer<Problem> problems) {
        this.mirror = Mirror.find(type, dev.tactus.Schedule.class).orElseThrow();
        this.problems = problems;
        this.symbols = new Symbols(compilation);
        this.resources = new Resources(symbols, type, RootReader.dispatcherName(type));
        this.root = RootReader.read(mirror, symbols, problems);
        Bundles bundles = new Bundles(symbols, problems);
        this.reading = Readers.of(
                symbols,
                bundles,
                bundles.expand(mirror, "value").keySet(),
                HostType.of(resources, symbols, problems),
                problems);
        List<Listing.Item> all = Listing.of(mirror, reading, resources);
        this.exclusions = new Exclusions(mirror, reading);
        this.items = InheritedSystems.once(all, reading, resources, exclusions);
    }

    /**
     * Returns the schedule, which is whole but for what the problems say.
     *
     * @throws UnresolvedType if it names a type that does not exist yet
     */
    public static Schedule read(
            SourceClass root, Compilation compilation, ModuleValidator survey, Consumer<Problem> problems) {
        return new Binder(root, compilation, problems).read(survey.coverage());
    }

    private Schedule read(Usage coverage) {
        HiddenFunctions.check(mirror, items, exclusions, reading);

        List<SourceClass> open = PhaseReader.phases(mirror, "open", symbols, problems);
        Inventory inventory = new Collector(mirror, reading, exclusions)
                .read(items, open.stream().filter(this::requireAccessible).toList());
        List<SourceClass> classes = items.stream()
                .filter(item -> item.systems() != null)
                .map(Listing.Item::type)
                .toList();
        CallBinder calls = new CallBinder(symbols, resources, inventory, classes, coverage, lint);
        Rates rates = new Rates(mirror, reading.bundles(), problems);
        MemberBinder members = new MemberBinder(reading, resources, inventory, calls, rates);

        Map<ClassName, PhaseNode> phases = new LinkedHashMap<>();
        inventory.phases().forEach(phase -> phases.put(phase.type().className(), members.phase(phase)));
        List<Member> listed = new ArrayList<>();
        Set<Member> excluded = new HashSet<>();
        List<Around> arounds = new ArrayList<>();
        for (Listing.Item item : items) {
            SystemClass owner = item.systems();
            if (owner == null) {
                listed.add(requireNonNull(phases.get(item.type().className())));
                continue;
            }
            List<SystemMethod> systems = owner.systems().stream()
                    .map(entry -> members.system(owner, entry))
                    .toList();
            listed.addAll(systems);
            if (exclusions.excludes(item.type(), symbols)) {
                excluded.addAll(systems);
            } else {
                owner.arounds().forEach(entry -> members.around(owner, entry).ifPresent(arounds::add));
            }
        }
        phases.values().stream().filter(phase -> exclusions.names(phase.type())).forEach(excluded::add);
        // Each Events<E> has mentioned its event.
        inventory.complete();
        rates.reportUnused();
        new Validator(mirror, reading, resources, inventory)
                .check(
                        items,
                        calls,
                        Stream.concat(listed.stream(), phases.values().stream()).toList(),
                        coverage);
        coverage.mark(items, inventory, exclusions, symbols);

        lint.noteRoot(resources.root(), root.isPublic());
        inventory.phases().forEach(phase -> lint.note(phase.type()));
        Map<ClassName, EventType> events = events(inventory, classes);
        List<Machine> machines =
                inventory.machines().stream().map(this::machine).toList();
        Map<ClassName, List<ClassName>> bundles = bundles(inventory);
        Value workers = theOne(Services.WORKERS, "Workers to run its sections on");
        Value timeSource = theOne(Services.TIME_SOURCE, "TimeSources to read its budgets from");
        Host host = reading.host().flatMap(type -> host(type, coverage)).orElse(null);
        Stream<Call> allCalls = Stream.concat(
                Stream.concat(listed.stream(), phases.values().stream()).flatMap(Member::calls),
                arounds.stream().map(Around::call));
        Saving saving = SavingBinder.read(mirror, reading, resources, lint, inventory.events(), allCalls);
        return new Schedule(
                root,
                inventory.frame().className(),
                List.copyOf(listed),
                Collections.unmodifiableMap(phases),
                Collections.unmodifiableSet(excluded),
                events,
                machines,
                List.copyOf(arounds),
                open.stream().map(SourceClass::className).collect(Collectors.toUnmodifiableSet()),
                ErrorPolicy.valueOf(mirror.constant("onError")),
                mirror.flag("instrument"),
                workers,
                timeSource,
                host,
                saving,
                bundles,
                lint.suppressions(),
                lint.unimportable());
    }

    /** One that cannot be read is a mistake only of the calls that need it. */
    private Optional<Host> host(HostType type, Usage coverage) {
        coverage.markHosted(type.base());
        if (type.value() instanceof Value.Missing) {
            return Optional.empty();
        }
        resources.entries().all().stream()
                .filter(entry -> entry.value().equals(type.value()))
                .forEach(lint::note);
        List<SourceClass> excluded = reading.bundles().expand(mirror, "exclude").keySet().stream()
                .filter(named -> !symbols.isPhase(named) && !reading.bundles().isBundle(named))
                .filter(named -> type.mayHaveSystemsOf(named) && requireAccessible(named))
                .toList();
        excluded.forEach(lint::note);
        return Optional.of(new Host(
                type.value(),
                excluded.stream()
                        .filter(named -> !named.isAbstract())
                        .map(SourceClass::className)
                        .toList(),
                excluded.stream()
                        .filter(SourceClass::isAbstract)
                        .map(SourceClass::className)
                        .toList()));
    }

    private Map<ClassName, EventType> events(Inventory inventory, List<SourceClass> classes) {
        inventory.events().forEach(this::requireAccessible);
        EventHierarchy reader = new EventHierarchy(inventory.events(), resources.home(), symbols);
        List<SourceClass> joints =
                reader.joints(classes.stream().map(SourceClass::packageName).toList());
        lint.noteEvents(
                Stream.concat(inventory.events().stream(), joints.stream()).toList(), symbols);
        return reader.read(joints);
    }

    private Machine machine(SourceClass type) {
        List<SourceClass> states = reading.states().statesOf(type).stream()
                .filter(this::requireAccessible)
                .toList();
        lint.note(type);
        states.forEach(lint::note);
        return new Machine(
                type.className(),
                states.stream().map(SourceClass::className).toList(),
                reading.states().parentOf(type).map(SourceClass::className).orElse(null));
    }

    /** An excluded bundle is among them, since a call may name it, and then does nothing. */
    private Map<ClassName, List<ClassName>> bundles(Inventory inventory) {

        Map<ClassName, List<ClassName>> table = new LinkedHashMap<>();
        Stream.of("value", "exclude")
                .flatMap(attribute -> reading.bundles().expand(mirror, attribute).keySet().stream())
                .filter(type -> reading.bundles().isBundle(type) && Access.allows(type, resources.home()))
                .forEach(bundle -> {
                    lint.note(bundle);
                    table.put(
                            bundle.className(),
                            Stream.concat(reading.bundles().members(bundle).stream(), Stream.of(bundle))
                                    .filter(member -> inventory.hasPhase(member) || inventory.hasSystems(member))
                                    .map(SourceClass::className)
                                    .toList());
                });
        return Collections.unmodifiableMap(table);
    }

    private boolean requireAccessible(SourceClass type) {
        boolean accessible = Access.allows(type, resources.home());
        if (!accessible) {
            problems.accept(Access.refuse(type, Site.of(type), resources.root()));
        }
        return accessible;
    }

    /** The resource of a type that the dispatcher itself uses, if the root has one. */
    private @Nullable Value theOne(String type, String plural) {
        List<Resources.Entry> found = Resources.ownFirst(resources.entries().all().stream()
                .filter(entry -> symbols.isSubclass(entry.type(), type))
                .toList());
        found.forEach(lint::note);
        if (found.size() < 2) {
            return found.isEmpty() ? null : found.get(0).value();
        }
        return new Value.Missing(
                type,
                mirror.problem(
                        Tag.AMBIGUOUS_RESOURCE,
                        "has several " + plural + ": "
                                + Wording.list(found.stream()
                                        .map(Resources.Entry::name)
                                        .toList()) + ".",
                        "Keep one as a resource."));
    }
}
