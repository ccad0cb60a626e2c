package dev.tactus.processor.bind;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.tactus.processor.collect.Inventory;
import dev.tactus.processor.collect.Resources;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.lookup.Access;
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
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides for all that has state in a saveable schedule whether it is saved, left alone, or forgotten. */
final class SavingBinder {

    private static final Set<String> WITHOUT_STATE = Set.of(RuntimeNames.WORKERS, RuntimeNames.GAME_LOOP);

    private final Mirror schedule;
    private final Symbols symbols;
    private final Resources resources;

    private final Problems problems;
    private final List<SourceType> unsaved = new ArrayList<>();
    private final Map<String, Found> codecs = new TreeMap<>();

    private record Found(SourceType type, Value value) {}

    private SavingBinder(Inventory inventory, Problems problems) {
        this.schedule = inventory.schedule();
        this.symbols = inventory.symbols();
        this.resources = inventory.resources();
        this.problems = problems;
    }

    /** Null unless the schedule is saveable. {@code calls} is all that it could make. */
    static @Nullable Saving bind(Inventory inventory, Set<SourceClass> events, List<Call> calls, Problems problems) {
        Mirror schedule = inventory.schedule();
        if (schedule.flag("saveable")) {
            return new SavingBinder(inventory, problems).bind(events, calls.stream());
        }
        if (!schedule.values("unsaved").isEmpty()) {
            problems.accept(schedule.problem(Tag.CONFLICT)
                    .cause("lists unsaved types, but is not saveable.")
                    .fix("Add saveable = true, or remove the list."));
        }
        return null;
    }

    private Saving bind(Collection<SourceClass> events, Stream<Call> calls) {
        for (Object value : schedule.values("unsaved")) {
            schedule.asClass(value);
            unsaved.add(((SourceType) value).erasure());
        }
        SourceClass root = resources.root();
        addCodec(root.type(), resources.rootValue(), schedule.site());
        resources.entries().all().forEach(entry -> addCodec(entry.type(), entry.value(), Site.of(entry.member())));
        events.forEach(this::checkEvent);

        List<Saving.Item> always = new ArrayList<>();
        List<Saving.Item> ifTaken = new ArrayList<>();
        if (isSaveable(root.type())) {
            always.add(new Saving.Item(root.qualifiedName(), resources.rootValue(), false));
        }
        for (Resources.Entry entry : resources.entries().all()) {
            boolean onlyIfTaken = entry.isStatic() && !isSaveable(entry.type());
            resource(entry, problem -> problems.accept(onlyIfTaken ? problem.ifUsed(entry.value()) : problem))
                    .ifPresent(onlyIfTaken ? ifTaken::add : always::add);
        }
        Set<Value> seen = new HashSet<>();
        for (Reach.Use use : Reach.of(calls).uses()) {
            if (seen.add(use.value())) {
                taken(use, problem -> problems.accept(problem.ifUsed(use.value())))
                        .ifPresent(ifTaken::add);
            }
        }
        List<Saving.Codec> nearestFirst = codecs.values().stream()
                .sorted(Comparator.comparingInt(codec -> -depth(codec.type())))
                .map(codec -> new Saving.Codec(codec.type().name(), codec.value()))
                .toList();
        return new Saving(List.copyOf(always), List.copyOf(ifTaken), nearestFirst, unsavedEvents(events));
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
            } else if (!Access.allows(handled, resources.home())) {
                handled.sourceClass()
                        .ifPresent(hidden -> problems.accept(Access.refuse(hidden, site, resources.root())));
            }
        });
    }

    /** The erasure of the {@code T} of a {@code SaveCodec<T>}. */
    private static Optional<SourceType> codecType(SourceType type) {
        return type.viewAs(RuntimeNames.SAVE_CODEC)
                .map(codec -> codec.firstArgument().erasure());
    }

    private boolean isUnsaved(SourceType type) {
        return unsaved.stream()
                .anyMatch(listed -> type.erasure().isSame(listed)
                        || (!type.isPrimitive() && type.erasure().isSubtypeOf(listed)));
    }

    private boolean isSaveable(SourceType type) {
        return !isUnsaved(type) && symbols.isSubclass(type, RuntimeNames.SAVEABLE);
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
        if (!allOf(event.type(), type -> isUnsaved(type) || hasCodec(type))) {
            problems.accept(forgotten(
                    Site.of(event),
                    Wording.format(
                            "The event %s may be waiting when %s is saved, but has no codec.", event, resources.root()),
                    Wording.format("Add a resource that implements SaveCodec<%s>", event),
                    event.type()));
        }
    }

    /** Those of the unsaved types that an event could have. */
    private List<TypeName> unsavedEvents(Collection<SourceClass> events) {
        List<SourceType> related = unsaved.stream()
                .filter(type -> type.sourceClass().isPresent())
                .filter(type -> events.stream().anyMatch(event -> mayBeBoth(event, type)))
                .toList();
        for (SourceType type : related) {

            if (!Access.allows(type, resources.home())) {
                problems.accept(Access.refuse(type.sourceClass().orElseThrow(), schedule.site(), resources.root()));
            }
        }
        return related.stream().map(SourceType::name).toList();
    }

    /** Unless one extends the other it takes a third class, which counts only if the dispatcher can name the type. */
    private boolean mayBeBoth(SourceClass event, SourceType listed) {
        SourceType type = event.type().erasure();
        SourceClass other = listed.sourceClass().orElseThrow();
        return type.isSubtypeOf(listed)
                || listed.isSubtypeOf(type)
                || ((event.isInterface() || other.isInterface())
                        && !event.isFinal()
                        && !other.isFinal()
                        && !listed.qualifiedName().equals(RuntimeNames.TASKS)
                        && Access.allows(listed, resources.home()));
    }

    private Optional<Saving.Item> resource(Resources.Entry entry, Problems report) {
        SourceType type = entry.type();
        Site site = Site.of(entry.member());
        String name = resources.root().label() + "." + entry.name();
        if (type.qualifiedName().equals(RuntimeNames.POPULATION)) {
            SourceType member = type.firstArgument().erasure();
            if (isUnsaved(type) || allOf(member, this::isUnsaved)) {
                return Optional.empty();
            }

            // A population is saved whole or not at all, so a member of an unsaved subtype needs a codec too.
            if (!allOf(member, this::hasCodec)) {
                String fix = Wording.format("Add a resource that implements SaveCodec<%s>", member);
                report.accept(forgotten(site, "The members of %s have no codec.".formatted(name), fix, member));
            }
            return Optional.of(new Saving.Item(entry.name(), entry.value(), true));
        }
        if (isSaveable(type)) {

            return Optional.of(new Saving.Item(entry.name(), entry.value(), false));
        }
        boolean isValue = type.isPlain() || type.name().isBoxedPrimitive() || symbols.isSubclass(type, Enum.class);
        // A root that is Saveable answers for the plain values in its own fields.
        if (isExempt(type)
                || (isValue
                        && (!entry.value().replaceable()
                                || isSaveable(resources.root().type())))) {
            return Optional.empty();
        }
        String cause = isValue
                ? " can change, but nothing saves it."
                : " is not Saveable, so a restored game would go another way.";
        String fix = isValue
                ? "Make it final, save it from a Saveable root"
                : Wording.format("Make %s implement Saveable", type.erasure());
        report.accept(forgotten(site, name + cause, fix, type));
        return Optional.empty();
    }

    /** What is not final may be a subclass that has fields. */
    private boolean isExempt(SourceType type) {
        boolean empty = !symbols.isSubclass(type, Enum.class)
                && type.hasClass(found -> found.isFinal() && !symbols.fieldGraph.hasState(type));
        return empty
                || isUnsaved(type)
                || WITHOUT_STATE.contains(type.qualifiedName())
                || codecType(type).isPresent();
    }

    /** What a call takes that is no resource. */
    private Optional<Saving.Item> taken(Reach.Use use, Problems report) {
        Value value = use.value();
        if (value == Value.Given.TASKS) {
            SourceType tasks =
                    symbols.compilation.find(RuntimeNames.TASKS).orElseThrow().type();
            if (!isUnsaved(tasks)) {
                String cause = Wording.format("A task is code, which no save of %s can hold.", resources.root());
                report.accept(forgotten(
                        requireNonNull(use.parameter()).site(),
                        cause,
                        "Use Events.postAfter for what must come later",
                        tasks));
            }
        }
        SourceClass type = classOf(value)
                .flatMap(name -> symbols.compilation.find(name.canonicalName()))
                .orElse(null);
        if (type != null && isSaveable(type.type())) {
            return Optional.of(new Saving.Item(type.qualifiedName(), value, false));
        }
        // Any other hosted system is a part of its host.
        if (type != null
                && !(value instanceof Value.Hosted)
                && symbols.fieldGraph.hasState(type.type())
                && !isExempt(type.type())) {
            String cause = type.label() + " has fields, but is not Saveable, so a restored game would go another way.";
            report.accept(forgotten(Site.of(type), cause, "Make it implement Saveable", type.type()));
        }
        return Optional.empty();
    }

    private static Optional<ClassName> classOf(Value value) {
        if (value instanceof Value.Instance instance) {
            return Optional.of(instance.type());
        } else if (value instanceof Value.Singleton singleton) {
            return Optional.of(singleton.type());
        }
        return value instanceof Value.Hosted hosted ? Optional.of(hosted.type()) : Optional.empty();
    }

    private Problem forgotten(Site site, String cause, String fix, SourceType type) {
        return Tag.UNSAVEABLE
                .at(site)
                .cause(cause)
                .fix("%s, or add %s.class to the unsaved list of @Schedule.", fix, type.erasure())
                .orAt(List.of(schedule.site()));
    }
}
