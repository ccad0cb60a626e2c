package dev.tactus.processor.read;

import com.palantir.javapoet.ClassName;
import dev.tactus.ErrorPolicy;
import dev.tactus.PhaseType;
import dev.tactus.States;
import dev.tactus.processor.model.Around;
import dev.tactus.processor.model.Constraint;
import dev.tactus.processor.model.Machine;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.RootType;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.StandardPhases;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Tag;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Reads one {@code @Schedule}, and all that it reaches. */
public final class ScheduleReader {
    private final Symbols symbols;
    private final Mirror mirror;
    private final Consumer<Problem> problems;
    private final Resources resources;
    private final Deque<Declared.Mention> mentions = new ArrayDeque<>();
    private final Map<ClassName, PhaseNode> phases = new LinkedHashMap<>();
    private final Set<TypeElement> events = new LinkedHashSet<>();
    private final Map<TypeElement, Machine> machines = new LinkedHashMap<>();

    private ScheduleReader(Symbols symbols, TypeElement root, Consumer<Problem> problems) {
        this.symbols = symbols;
        this.mirror = Mirror.find(root, dev.tactus.Schedule.class).orElseThrow();
        this.problems = problems;
        this.resources = new Resources(symbols, root, RootReader.dispatcherName(root));
    }

    /**
     * Returns the schedule, which is whole but for what the problems say.
     *
     * @throws UnresolvedType if it names a type that does not exist yet
     */
    public static Schedule read(
            TypeElement root, ProcessingEnvironment environment, Survey survey, Consumer<Problem> problems) {
        return new ScheduleReader(new Symbols(environment), root, problems).read(survey);
    }

    private Schedule read(Survey survey) {
        RootType root = RootReader.read(mirror, symbols, problems);
        SystemFinder finder = new SystemFinder(symbols, new TraitReader(symbols, problems), problems);
        List<Listing.Item> items = Listing.of(mirror, symbols, finder, resources, problems);
        Exclusions exclusions = new Exclusions(mirror, symbols, finder, problems);
        Set<TypeElement> classes = items.stream()
                .filter(item -> item.systems() != null)
                .map(Listing.Item::type)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        CallReader calls = new CallReader(symbols, resources, classes, mentions::add);
        Rates rates = new Rates(mirror, problems);
        MemberReader members = new MemberReader(symbols, resources, calls, rates, mentions::add, problems);

        TypeElement frame = frame();
        phases.put(ClassName.get(frame), members.phase(frame, true));
        Stream.of(StandardPhases.STARTUP, StandardPhases.SHUTDOWN)
                .forEach(phase -> mention(Declared.Mention.Kind.PHASE, standard(phase)));
        List<Member> listed = new ArrayList<>();
        List<Around> arounds = new ArrayList<>();
        for (Listing.Item item : items) {
            SystemClass owner = item.systems();
            if (owner == null) {
                listed.add(phases.computeIfAbsent(
                        ClassName.get(item.type()), unused -> members.phase(item.type(), false)));
                continue;
            }
            owner.systems().forEach(entry -> listed.add(members.system(owner, entry)));
            if (!exclusions.excludesClass(ClassName.get(item.type()), symbols.lineageNames(item.type()))) {
                owner.arounds().forEach(entry -> members.around(owner, entry).ifPresent(arounds::add));
            }
            if (Mirror.isOn(item.type(), States.class)) {
                mention(Declared.Mention.Kind.STATE, item.type());
            }
            survey.markScheduled(owner);
        }
        List<TypeElement> open = PhaseReader.phases(mirror, "open", symbols, problems);
        open.stream().filter(this::requireAccessible).forEach(phase -> mention(Declared.Mention.Kind.PHASE, phase));
        mirror.types("events", problems).stream()
                .filter(this::requireEvent)
                .forEach(event -> mention(Declared.Mention.Kind.EVENT, event));
        while (!mentions.isEmpty()) {
            include(mentions.remove(), members);
        }
        rates.reportUnused();
        survey.markExcluded(exclusions);

        List<Member> all =
                Stream.concat(listed.stream(), phases.values().stream()).toList();
        reportEmpty(items, calls, all);
        Set<Member> excluded = all.stream()
                .filter(member -> member instanceof SystemMethod system
                        ? exclusions.excludesClass(system.type(), system.labels())
                        : exclusions.excludesPhase(member.type()))
                .collect(Collectors.toUnmodifiableSet());
        return new Schedule(
                root,
                ClassName.get(frame),
                List.copyOf(listed),
                Collections.unmodifiableMap(phases),
                excluded,
                EventReader.read(events, resources.home(), symbols),
                List.copyOf(machines.values()),
                List.copyOf(arounds),
                open.stream().map(ClassName::get).collect(Collectors.toUnmodifiableSet()),
                ErrorPolicy.valueOf(mirror.constant("onError")),
                mirror.flag("instrument"),
                workers(),
                Map.of(),
                new java.util.TreeSet<>(Set.of("deprecation", "rawtypes", "removal", "unchecked")),
                Set.of());
    }

    private TypeElement frame() {
        Optional<TypeElement> given = mirror.type("frame").filter(symbols::isPhase);
        boolean runsOnce = given.map(ClassName::get)
                .filter(name -> name.equals(StandardPhases.SHUTDOWN)
                        || name.equals(StandardPhases.STARTUP)
                        || PhaseReader.pipeline(standard(StandardPhases.STARTUP), symbols, problems)
                                .contains(given.get()))
                .isPresent();
        if (runsOnce) {
            problems.accept(mirror.problem(
                    Tag.INVALID_VALUE,
                    "has " + Symbols.name(given.get()) + " as its frame, but that phase runs once.",
                    "Name another phase, or leave frame out."));
        }
        return given.filter(phase -> !runsOnce).orElseGet(() -> standard(StandardPhases.FRAME));
    }

    private TypeElement standard(ClassName phase) {
        TypeElement found = symbols.elements.getTypeElement(phase.canonicalName());
        if (found == null) {
            throw new UnresolvedType(phase.canonicalName(), Site.NONE);
        }
        return found;
    }

    private void mention(Declared.Mention.Kind kind, TypeElement type) {
        mentions.add(new Declared.Mention(kind, type, mirror.site()));
    }

    private void include(Declared.Mention mention, MemberReader members) {
        TypeElement type = mention.type();
        switch (mention.kind()) {
            case PHASE -> phases.computeIfAbsent(ClassName.get(type), unused -> members.phase(type, false));
            case EVENT -> {
                requireAccessible(type);
                events.add(type);
            }
            case STATE ->
                machines.computeIfAbsent(
                        type,
                        unused -> new Machine(
                                ClassName.get(type),
                                new StateReader(symbols, problems)
                                        .statesOf(type).stream()
                                                .filter(this::requireAccessible)
                                                .map(ClassName::get)
                                                .toList()));
        }
    }

    private boolean requireAccessible(TypeElement type) {
        boolean accessible = Access.allows(type, resources.home());
        if (!accessible) {
            problems.accept(Access.refuse(type, Site.of(type), resources.root()));
        }
        return accessible;
    }

    private boolean requireEvent(TypeElement type) {
        boolean phase = symbols.isSubclass(type, PhaseType.class);
        if (phase) {
            problems.accept(mirror.problem(
                    Tag.INVALID_VALUE,
                    "has the phase " + Symbols.name(type) + " among its events.",
                    "Move it to the list of systems and phases."));
        }
        return !phase;
    }

    /** A class that a constraint names is reported there, and one that something takes is of use as it is. */
    private void reportEmpty(List<Listing.Item> items, CallReader calls, List<Member> members) {
        Set<ClassName> named = members.stream()
                .flatMap(member -> member.traits().constraints().stream())
                .filter(constraint -> !constraint.optional())
                .map(Constraint::target)
                .collect(Collectors.toSet());
        for (Listing.Item item : items) {
            boolean empty = item.named()
                    && item.systems() != null
                    && item.systems().isEmpty()
                    && !item.type().equals(resources.root());
            if (empty
                    && !calls.isTaken(item.type())
                    && !named.contains(ClassName.get(item.type()))
                    && !Mirror.isOn(item.type(), dev.tactus.EntryMethod.class)) {
                problems.accept(new Problem(
                                Tag.NO_SYSTEM,
                                Vocabulary.traitsOn(item.type()).stream()
                                        .findFirst()
                                        .orElse(item.from())
                                        .site(),
                                "%s is in the schedule of %s, but has no system."
                                        .formatted(Symbols.name(item.type()), Symbols.name(resources.root())),
                                "Put @Phase on one of its methods, give it a void run or update, or name one with @EntryMethod.")
                        .about(Problem.systemsOf(ClassName.get(item.type()))));
            }
        }
    }

    private @Nullable Value workers() {
        List<Resources.Entry> pools = resources.matching(type -> Symbols.isNamed(type, Services.WORKERS));
        if (pools.size() < 2) {
            return pools.isEmpty() ? null : pools.get(0).value();
        }
        return new Value.Missing(
                "workers",
                mirror.problem(
                        Tag.AMBIGUOUS_RESOURCE,
                        "has several Workers to run its sections on: "
                                + Wording.list(pools.stream()
                                        .map(Resources.Entry::name)
                                        .toList()) + ".",
                        "Keep one as a resource."));
    }
}
