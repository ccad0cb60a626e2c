package dev.tactus.processor.bind;

import com.palantir.javapoet.ClassName;
import dev.tactus.ErrorPolicy;
import dev.tactus.processor.collect.HostType;
import dev.tactus.processor.collect.Inventory;
import dev.tactus.processor.collect.Listing;
import dev.tactus.processor.collect.Resources;
import dev.tactus.processor.collect.SystemClass;
import dev.tactus.processor.declare.Bundles;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.declare.StateReader;
import dev.tactus.processor.lookup.RuntimeNames;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.lookup.UnresolvedType;
import dev.tactus.processor.model.Around;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Host;
import dev.tactus.processor.model.Machine;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.SourceClass;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Binds each member of an {@link Inventory}, and puts the schedule together. */
public final class Binder {
    private final Inventory inventory;
    private final Mirror mirror;
    private final Symbols symbols;
    private final Resources resources;
    private final Bundles bundles;
    private final Problems problems;
    private final Map<ClassName, PhaseNode> phases = new LinkedHashMap<>();
    private final List<Member> listed = new ArrayList<>();
    private final Set<Member> excluded = new HashSet<>();
    private final List<Around> arounds = new ArrayList<>();

    private Binder(Inventory inventory, Problems problems) {
        this.inventory = inventory;
        this.mirror = inventory.schedule();
        this.symbols = inventory.symbols();
        this.resources = inventory.resources();
        this.bundles = inventory.readers().bundles();
        this.problems = problems;
    }

    /** The schedule is whole but for what the problems say. Throws {@link UnresolvedType} for a type that does not exist yet. */
    public static Bindings bind(Inventory inventory, Problems problems) {
        return new Binder(inventory, problems).bind();
    }

    private Bindings bind() {
        Holders holders = new Holders(symbols, resources);
        ResourceMatcher matcher = new ResourceMatcher(inventory, holders);
        ValueFinder values = new ValueFinder(inventory, matcher);
        CallBinder calls = new CallBinder(inventory, values, problems);
        Instances instances = new Instances(inventory, calls, matcher, problems);
        Rates rates = new Rates(mirror, bundles, problems);
        MemberBinder members = new MemberBinder(inventory, calls, instances, rates, problems);
        bindMembers(members);
        rates.reportUnused();
        Optional<SavingBinder> saving = SavingBinder.of(inventory, calls(), instances, problems);

        Set<SourceClass> events = new LinkedHashSet<>(inventory.events());
        events.addAll(values.sent);
        Set<SourceClass> taken = new HashSet<>(values.taken);
        taken.addAll(members.asked);
        Schedule schedule = schedule(events, saving);
        return new Bindings(
                schedule,
                Collections.unmodifiableSet(events),
                List.copyOf(calls.called),
                Set.copyOf(taken),
                Set.copyOf(members.supplied),
                Suppressions.of(schedule, calls(), inventory, holders));
    }

    private void bindMembers(MemberBinder members) {
        inventory.phases().forEach((type, phase) -> phases.put(type.className(), members.phase(phase)));
        for (Listing.Item item : inventory.items()) {
            SystemClass owner = item.systems();
            if (owner == null) {
                listed.add(Objects.requireNonNull(phases.get(item.type().className())));
                continue;
            }
            int first = listed.size();
            owner.systems().forEach(entry -> listed.add(members.system(owner, entry)));
            if (inventory.excludes(item.type())) {
                excluded.addAll(listed.subList(first, listed.size()));
            } else {
                owner.arounds().forEach(entry -> members.around(owner, entry).ifPresent(arounds::add));
            }
        }
        phases.values().stream()
                .filter(phase -> inventory.exclusions().names(phase.type()))
                .forEach(excluded::add);
    }

    private List<Call> calls() {
        return Stream.concat(
                        Stream.concat(listed.stream(), phases.values().stream()).flatMap(Member::calls),
                        arounds.stream().map(Around::call))
                .toList();
    }

    private Schedule schedule(Set<SourceClass> events, Optional<SavingBinder> saving) {
        events.forEach(this::requireAccessible);
        EventHierarchy hierarchy = new EventHierarchy(events, resources.access, symbols);
        List<SourceClass> joints = hierarchy.joints(inventory.classes());
        return new Schedule(
                inventory.root(),
                inventory.frame().className(),
                List.copyOf(listed),
                Collections.unmodifiableMap(phases),
                Collections.unmodifiableSet(excluded),
                hierarchy.read(joints),
                inventory.machines().stream().map(this::machine).toList(),
                List.copyOf(arounds),
                ChainBinder.bind(inventory, listed),
                Set.copyOf(names(inventory.open().stream())),
                ErrorPolicy.valueOf(mirror.constant("onError")),
                mirror.flag("instrument"),
                theOne(RuntimeNames.WORKERS, "Workers to run its sections on"),
                theOne(RuntimeNames.TIME_SOURCE, "TimeSources to read its budgets from"),
                inventory.host().flatMap(this::host).orElse(null),
                saving.map(binder -> binder.bind(events)).orElse(null),
                bundleTable());
    }

    /** A host that cannot be read is a mistake only of the calls that need it. */
    private Optional<Host> host(HostType type) {
        if (type.value() instanceof Value.Missing) {
            return Optional.empty();
        }
        List<SourceClass> named = bundles.expand(mirror, "exclude").keySet().stream()
                .filter(each -> !symbols.isPhase(each) && !bundles.isBundle(each))
                .filter(each -> type.mayHaveSystemsOf(each) && requireAccessible(each))
                .toList();
        return Optional.of(new Host(
                type.value(),
                type.isStepping(),
                names(named.stream().filter(each -> !each.isAbstract())),
                names(named.stream().filter(SourceClass::isAbstract))));
    }

    private Machine machine(SourceClass type) {
        StateReader states = inventory.readers().states();
        return new Machine(
                type.className(),
                names(states.statesOf(type).stream().filter(this::requireAccessible)),
                states.parentOf(type).map(SourceClass::className).orElse(null));
    }

    /** An excluded bundle is among them, since a call may name it, and then does nothing. */
    private Map<ClassName, List<ClassName>> bundleTable() {
        Map<ClassName, List<ClassName>> table = new LinkedHashMap<>();
        Predicate<SourceClass> runs = type ->
                inventory.phases().containsKey(type) || inventory.withSystems().contains(type);
        for (String attribute : List.of("value", "exclude")) {
            for (SourceClass type : bundles.expand(mirror, attribute).keySet()) {
                if (bundles.isBundle(type) && resources.access.allows(type)) {
                    Stream<SourceClass> held = Stream.concat(bundles.members(type).stream(), Stream.of(type));
                    table.put(type.className(), names(held.filter(runs)));
                }
            }
        }
        return Collections.unmodifiableMap(table);
    }

    /** The resource of a type that the dispatcher itself uses, if the root has one. */
    private @Nullable Value theOne(String type, String plural) {
        List<Resources.Entry> found = resources.ofType(type);
        if (found.size() < 2) {
            return found.isEmpty() ? null : found.get(0).value();
        }
        List<String> names = found.stream().map(Resources.Entry::name).toList();
        Problem.Draft several = mirror.problem(Tag.AMBIGUOUS_RESOURCE).cause("has several %s: %s.", plural, names);
        return Value.Missing.of(type, several.fix("Keep one as a resource."), problems);
    }

    private boolean requireAccessible(SourceClass type) {
        return resources.access.require(type, problems);
    }

    private static List<ClassName> names(Stream<SourceClass> types) {
        return types.map(SourceClass::className).toList();
    }
}
