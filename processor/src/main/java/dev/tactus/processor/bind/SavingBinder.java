package dev.tactus.processor.bind;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.collect.Inventory;
import dev.tactus.processor.collect.Resources;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.lookup.RuntimeNames;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Reach;
import dev.tactus.processor.model.Saving;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.Kotlin;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceProperty;
import dev.tactus.processor.source.SourceType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Decides for all that has state in a saveable schedule whether it is saved, left alone, or forgotten. */
final class SavingBinder {
    private final Inventory inventory;
    private final Symbols symbols;
    private final Resources resources;
    private final List<Call> calls;
    private final Problems problems;
    private final UnsavedList unsaved;
    private final SavedClasses classes;
    private final Map<String, Found> codecs = new TreeMap<>();

    private record Found(SourceType type, Value value) {}

    private SavingBinder(Inventory inventory, List<Call> calls, Problems problems) {
        this.calls = calls;
        this.inventory = inventory;
        this.symbols = inventory.symbols();
        this.resources = inventory.resources();
        this.problems = problems;
        this.unsaved = new UnsavedList(inventory);
        this.classes = new SavedClasses(inventory, calls, unsaved);
    }

    /**
     * Empty unless the schedule is saveable. It may build instances, and so comes before the events are counted.
     *
     * @param calls all that the schedule could make
     */
    static Optional<SavingBinder> of(Inventory inventory, List<Call> calls, Instances instances, Problems problems) {
        Mirror schedule = inventory.schedule();
        if (schedule.flag("saveable")) {
            SavingBinder binder = new SavingBinder(inventory, calls, problems);
            binder.classes.findInstances(instances);
            return Optional.of(binder);
        }
        if (!schedule.values("unsaved").isEmpty()) {
            problems.accept(schedule.problem(Tag.CONFLICT)
                    .cause("lists unsaved types, but is not saveable.")
                    .fix("Add saveable = true, or remove the list."));
        }
        return Optional.empty();
    }

    Saving bind(Collection<SourceClass> events) {
        SourceClass root = resources.root();
        addCodec(root.type(), resources.rootValue(), inventory.schedule().site());
        resources.entries().all().forEach(entry -> addCodec(entry.type(), entry.value(), Site.of(entry.member())));
        events.forEach(this::checkEvent);

        List<Saving.Item> items = new ArrayList<>();
        if (unsaved.leavesSaveable(root.type())) {
            items.add(new Saving.Item(root.qualifiedName(), resources.rootValue(), false, List.of()));
        }
        classes.checkResource(root, problems);
        resources.entries().all().forEach(entry -> resource(entry).ifPresent(items::add));
        Reach reach = Reach.of(Stream.concat(calls.stream(), classes.constructors()));
        reach.firstUse(Value.Given.TASKS).ifPresent(this::checkTasks);
        items.addAll(classes.bind(reach.values().toList(), problems));

        Comparator<SourceType> nearestFirst = Comparator.comparingInt(type -> -depth(type));
        List<SourceClass> metWhileRunning = new ArrayList<>(events);
        inventory.host().ifPresent(host -> metWhileRunning.add(host.base()));
        return new Saving(
                List.copyOf(items),
                codecs.values().stream()
                        .sorted(Comparator.comparing(Found::type, nearestFirst))
                        .map(codec -> new Saving.Codec(codec.type().name(), codec.value()))
                        .toList(),
                events.stream()
                        .map(event -> event.type().erasure())
                        .filter(event -> !unsaved.has(event))
                        .sorted(nearestFirst.thenComparing(SourceType::qualifiedName))
                        .map(SourceType::name)
                        .toList(),
                unsaved.relatedTo(metWhileRunning, problems));
    }

    private int depth(SourceType type) {
        return type.name().equals(ClassName.OBJECT)
                ? 0
                : 1 + symbols.lineage(type).size();
    }

    private void addCodec(SourceType type, Value value, Site site) {
        codecType(type).ifPresent(handled -> {
            Found other = codecs.putIfAbsent(handled.name().toString(), new Found(handled, value));
            if (other != null) {
                problems.accept(Tag.AMBIGUOUS_RESOURCE
                        .at(site)
                        .cause(
                                "%s and %s are both a SaveCodec of %s.",
                                other.value().name(), value.name(), handled)
                        .fix("Keep one, or narrow one to a subtype."));
            } else {
                handled.sourceClass().ifPresent(found -> resources.access.require(found, problems));
            }
        });
    }

    /** The erasure of the {@code T} of a {@code SaveCodec<T>}. */
    private static Optional<SourceType> codecType(SourceType type) {
        return type.viewAs(RuntimeNames.SAVE_CODEC)
                .map(codec -> codec.firstArgument().erasure());
    }

    private boolean hasCodec(SourceType type) {
        return codecs.values().stream().anyMatch(codec -> type.erasure().isSubtypeOf(codec.type()));
    }

    /** Whether a type passes a test, or is sealed and each of its subtypes does. */
    private static boolean allOf(SourceType type, Predicate<SourceType> test) {
        return test.test(type)
                || type.sourceClass()
                        .filter(parent ->
                                parent.isAbstract() && !parent.permitted().isEmpty())
                        .filter(parent -> parent.permitted().stream().allMatch(child -> allOf(child.type(), test)))
                        .isPresent();
    }

    private void checkEvent(SourceClass event) {
        if (!allOf(event.type(), type -> unsaved.has(type) || hasCodec(type))) {
            problems.accept(unsaved.forgotten(
                    Site.of(event),
                    Wording.format(
                            "The event %s may be waiting when %s is saved, but has no codec.", event, resources.root()),
                    Wording.format("Add a resource that implements SaveCodec<%s>", event),
                    event.type()));
        }
    }

    private void checkTasks(Reach.Use use) {
        SourceType tasks =
                symbols.compilation.find(RuntimeNames.TASKS).orElseThrow().type();
        if (!unsaved.has(tasks)) {
            problems.accept(unsaved.forgotten(
                            requireNonNull(use.parameter()).site(),
                            Wording.format("A task is code, which no save of %s can hold.", resources.root()),
                            "Use Events.postAfter for what must come later",
                            tasks)
                    .ifUsed(use.value()));
        }
    }

    /** A static final field is a resource only if a call takes it, or if it is {@code Saveable}. */
    private Optional<Saving.Item> resource(Resources.Entry entry) {
        SourceType type = entry.type();
        if (unsaved.leavesSaveable(type)) {
            return Optional.of(new Saving.Item(entry.name(), entry.value(), false, List.of()));
        }
        boolean onlyIfTaken = entry.isStatic() && !entry.value().replaceable();
        Problems report = problem -> problems.accept(onlyIfTaken ? problem.ifUsed(entry.value()) : problem);
        if (!type.qualifiedName().equals(RuntimeNames.POPULATION)) {
            checkUnsaved(entry, report);
            return Optional.empty();
        }
        SourceType member = type.firstArgument().erasure();
        if (unsaved.has(type) || allOf(member, unsaved::has)) {
            return Optional.empty();
        }
        // A population is saved whole or not at all, so a member of an unsaved subtype needs a codec too.
        if (!allOf(member, this::hasCodec)) {
            report.accept(unsaved.forgotten(
                    Site.of(entry.member()),
                    "The members of %s have no codec.".formatted(nameOf(entry)),
                    Wording.format("Add a resource that implements SaveCodec<%s>", member),
                    member));
        }
        return Optional.of(
                new Saving.Item(entry.name(), entry.value(), true, onlyIfTaken ? List.of(entry.value()) : List.of()));
    }

    private String nameOf(Resources.Entry entry) {
        return resources.root().label() + "." + entry.name();
    }

    private void checkUnsaved(Resources.Entry entry, Problems report) {
        SourceType type = entry.type();
        Site site = Site.of(entry.member());
        if (unsaved.excuses(type) || (entry.member() instanceof SourceProperty field && field.isTransient())) {
            return;
        }
        if (type.isPlain() || type.name().isBoxedPrimitive() || symbols.isSubclass(type, Enum.class)) {
            // The root answers for the plain values in its own fields.
            SourceType root = resources.root().type();
            if (entry.value().replaceable() && !unsaved.leavesSaveable(root) && !unsaved.has(root)) {
                String fix = entry.member() instanceof SourceProperty
                        ? "Make it final, save it from a Saveable root"
                        : "Save it from a Saveable root";
                report.accept(unsaved.forgotten(site, nameOf(entry) + " can change, but nothing saves it.", fix, type));
            }
        } else if (symbols.isSubclass(type, RuntimeNames.SYSTEM_HOST)) {
            report.accept(Tag.UNSAVEABLE
                    .at(site)
                    .cause("%s is an engine, whose entities Tactus cannot save.", nameOf(entry))
                    .fix(
                            "Save the entities from a Saveable resource, and add %s.class to the unsaved list of @Schedule.",
                            type.erasure())
                    .orAt(List.of(inventory.schedule().site())));
        } else if (codecType(type).isPresent() || type.hasClass(inventory::isHosted)) {
            classes.checkResource(type.sourceClass().orElseThrow(), report);
        } else if (!isEmpty(type) && !isCoveredByHost(type)) {
            boolean isLibrarys = !type.hasClass(found -> !found.isInJdk()
                    && !Kotlin.isBuiltIn(found.qualifiedName())
                    && !found.qualifiedName().startsWith(RuntimeNames.PACKAGE));
            boolean rootSaves = unsaved.leavesSaveable(resources.root().type());
            String keeper = rootSaves ? "another class" : "a class";
            Problem problem = unsaved.forgotten(
                    site,
                    nameOf(entry) + " is not Saveable, so a restored game would go another way"
                            + (rootSaves ? Wording.format(" unless %s saves it.", resources.root()) : "."),
                    isLibrarys
                            ? "Keep it in " + keeper + " that implements Saveable"
                            : Wording.format(
                                    "Make %s implement Saveable, keep it in %s that does", type.erasure(), keeper),
                    type);
            report.accept(type.sourceClass()
                    .filter(inventory.withSystems()::contains)
                    .map(found -> problem.about(ForgottenFieldRule.subjectOf(found)))
                    .orElse(problem));
        }
    }

    /** What is not final may be a subclass that has fields. */
    private boolean isEmpty(SourceType type) {
        return type.hasClass(SourceClass::isFinal) && !symbols.fieldGraph.hasState(type);
    }

    /** A host that wraps its engine answers for that. Beside one that is an engine, another is a second engine. */
    private boolean isCoveredByHost(SourceType type) {
        return inventory.isEngineHandle(type)
                && !type.hasClass(symbols.lineage(inventory.host().orElseThrow().hostClass())::contains);
    }
}
