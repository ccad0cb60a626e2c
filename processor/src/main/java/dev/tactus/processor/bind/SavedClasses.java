package dev.tactus.processor.bind;

import dev.tactus.processor.collect.Inventory;
import dev.tactus.processor.collect.Resources;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Saving;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.source.SourceClass;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Saves or checks the classes whose code a saveable schedule runs: those with systems or static conditions, their
 * companions, and the helpers that they take.
 */
final class SavedClasses {
    private final Inventory inventory;
    private final Symbols symbols;
    private final Resources resources;
    private final List<Call> calls;
    private final UnsavedList unsaved;
    private final ForgottenFieldRule rule;
    private final Map<SourceClass, Value> instances = new HashMap<>();

    /** For each class, the values and calls that make it count. */
    private final Map<SourceClass, List<Problem.Part>> users = new LinkedHashMap<>();

    /** The classes with a system that has a receiver. One that cannot be found has an error already. */
    private final Set<SourceClass> runsOnInstance = new HashSet<>();

    SavedClasses(Inventory inventory, List<Call> calls, UnsavedList unsaved) {
        this.calls = calls;
        this.inventory = inventory;
        this.symbols = inventory.symbols();
        this.resources = inventory.resources();
        this.unsaved = unsaved;
        this.rule = new ForgottenFieldRule(inventory, unsaved);
    }

    /** Finds the instance of each {@code Saveable} class, which static systems alone would not ask for. */
    void findInstances(Instances finder) {
        Stream.concat(inventory.withSystems().stream(), calls.stream().flatMap(call -> holderOf(call).stream()))
                .distinct()
                .flatMap(this::withCompanion)
                .filter(type -> unsaved.leavesSaveable(type.type()) && !isRootOrResource(type))
                .filter(type -> !lendsOnlyStatics(type)
                        || rule.checkFields(type, null, true).isPresent())
                .sorted(Comparator.comparing(SourceClass::qualifiedName))
                .forEach(type ->
                        instances.put(type, finder.of(type, Site.of(type)).value()));
    }

    /** The constructors of those instances. */
    Stream<Call> constructors() {
        return instances.values().stream()
                .filter(Value.Instance.class::isInstance)
                .map(value -> ((Value.Instance) value).constructor())
                .sorted(Comparator.comparing(Call::id));
    }

    /** The class that a call makes count. A condition on an instance leaves that to its receiver. */
    private Optional<SourceClass> holderOf(Call call) {
        return Optional.of((SourceClass) call.linkage().owner())
                .filter(owner ->
                        call.receiver() == null || inventory.withSystems().contains(owner));
    }

    private Stream<SourceClass> withCompanion(SourceClass type) {
        return Stream.concat(Stream.of(type), symbols.fieldGraph.companionOf(type).stream());
    }

    private boolean isRootOrResource(SourceClass type) {
        return resources.isOfRoot(type)
                || resources.instancesOf(type).stream()
                        .anyMatch(entry -> unsaved.leavesSaveable(entry.type()) || unsaved.has(entry.type()));
    }

    /** Whether others answer for its instances: they are events, lie in a resource, or have no system in their class. */
    private boolean lendsOnlyStatics(SourceClass type) {
        boolean isCompanion =
                type.outer().flatMap(symbols.fieldGraph::companionOf).equals(Optional.of(type));
        return inventory.events().contains(type)
                || !(inventory.withSystems().contains(type) || isCompanion)
                || symbols.fieldGraph.holdersByLineage(resources.root()).containsKey(type);
    }

    /** Checks a class of a resource, which counts in every plan. */
    void checkResource(SourceClass type, Problems problems) {
        withCompanion(type).forEach(each -> check(each, type).ifPresent(problems));
    }

    /** Returns those that are saved, and reports the others that hold state. */
    List<Saving.Item> bind(List<Value> taken, Problems problems) {
        for (Value value : taken) {
            if (value instanceof Value.OfClass instance) {
                symbols.find(instance.type()).ifPresent(type -> {
                    instances.put(type, value);
                    use(type, value);
                });
            }
        }
        for (Call call : calls) {
            holderOf(call).stream().flatMap(this::withCompanion).forEach(type -> use(type, call.linkage()));
            if (call.receiver() != null) {
                runsOnInstance.add((SourceClass) call.linkage().owner());
            }
        }
        List<Saving.Item> items = new ArrayList<>();
        users.forEach((type, parts) -> {
            Value instance = instances.get(type);
            Optional<Problem> problem = rule.checkTimer(type).or(() -> checkUsed(type));
            if (problem.isPresent()) {
                parts.forEach(part -> problems.accept(problem.get().ifUsed(part)));
            } else if (instance != null
                    && !(instance instanceof Value.Missing)
                    && unsaved.leavesSaveable(type.type())) {
                items.add(new Saving.Item(type.qualifiedName(), instance, false, List.copyOf(parts)));
            }
        });
        return items;
    }

    private void use(SourceClass type, Problem.Part user) {
        users.computeIfAbsent(type, unused -> new ArrayList<>()).add(user);
    }

    private Optional<Problem> checkUsed(SourceClass type) {
        if (instances.get(type) instanceof Value.Missing && !runsOnInstance.contains(type)) {
            return Optional.of(unsaved.forgotten(
                            Site.of(type),
                            Wording.format(
                                    "%s is Saveable, but the dispatcher can find or build no instance to save.", type),
                            "Make an instance a resource",
                            type.type())
                    .about(ForgottenFieldRule.subjectOf(type)));
        }
        SourceClass around = type.outer()
                .filter(outer -> users.containsKey(outer)
                        && symbols.fieldGraph.companionOf(outer).equals(Optional.of(type)))
                .orElse(type);
        return isRootOrResource(type) || isRootOrResource(around) ? Optional.empty() : check(type, around);
    }

    /** The class around a companion may answer for it. */
    private Optional<Problem> check(SourceClass type, SourceClass around) {
        if (Stream.of(type.type(), around.type()).anyMatch(each -> unsaved.has(each) || unsaved.leavesSaveable(each))) {
            return Optional.empty();
        }
        Value instance = instances.get(type);
        boolean unowned = instance == null && resources.instancesOf(type).isEmpty() && !type.equals(resources.root());
        return rule.checkFields(type, instance, unowned && (lendsOnlyStatics(type) || runsOnInstance.contains(type)));
    }
}
