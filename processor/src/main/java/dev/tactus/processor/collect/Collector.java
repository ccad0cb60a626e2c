package dev.tactus.processor.collect;

import static java.util.Collections.unmodifiableMap;
import static java.util.Collections.unmodifiableSet;

import com.palantir.javapoet.ClassName;
import dev.tactus.PhaseType;
import dev.tactus.Pipeline;
import dev.tactus.States;
import dev.tactus.processor.declare.Annotations;
import dev.tactus.processor.declare.Bundles;
import dev.tactus.processor.declare.Declared;
import dev.tactus.processor.declare.Declared.Mention.Kind;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.declare.PhaseReader;
import dev.tactus.processor.declare.StateReader;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.lookup.UnresolvedType;
import dev.tactus.processor.model.RootType;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.StandardPhases;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.model.trait.ModeTrait;
import dev.tactus.processor.source.Compilation;
import dev.tactus.processor.source.SourceClass;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Fills an {@link Inventory} from what a {@code @Schedule} names, and from what those declarations mention in turn. */
public final class Collector {
    private static final String STANDARD = "dev.tactus.phases";

    private final Mirror schedule;
    private final Readers readers;
    private final Symbols symbols;
    private final Problems problems;
    private final SourceClass frame;
    private final Deque<Declared.Mention> waiting = new ArrayDeque<>();
    private final Map<SourceClass, Inventory.PhaseEntry> phases = new LinkedHashMap<>();
    private final Map<SystemClass.Entry, Declared> systems = new HashMap<>();
    private final Set<SourceClass> withSystems = new HashSet<>();
    private final Set<SourceClass> events = new LinkedHashSet<>();
    private final Set<SourceClass> machines = new LinkedHashSet<>();
    private final Set<SourceClass> namedBundles = new LinkedHashSet<>();

    private Collector(Mirror schedule, Readers readers) {
        this.schedule = schedule;
        this.readers = readers;
        this.symbols = readers.symbols();
        this.problems = readers.problems();
        this.frame = frame();
    }

    /** Throws {@link UnresolvedType} if the schedule names a type that does not exist yet. */
    public static Inventory collect(SourceClass root, Compilation compilation, Problems problems) {
        Mirror schedule = Mirror.find(root, dev.tactus.Schedule.class).orElseThrow();
        Symbols symbols = new Symbols(compilation);
        Resources resources = new Resources(symbols, root);
        RootType type = RootReader.read(schedule, symbols, problems);
        Bundles bundles = new Bundles(symbols, problems);
        Set<SourceClass> listed = bundles.expand(schedule, "value").keySet();
        Readers readers = Readers.of(symbols, bundles, listed, HostType.of(resources, symbols, problems), problems);
        return new Collector(schedule, readers).collect(type, resources);
    }

    private Inventory collect(RootType root, Resources resources) {
        Exclusions exclusions = new Exclusions(schedule, readers);
        List<Listing.Item> items =
                InheritedSystems.once(Listing.of(schedule, readers, resources), readers, resources, exclusions);
        List<SourceClass> open = schedule.types("open", problems).stream()
                .filter(this::requirePhaseOrEvent)
                .toList();
        addPhase(frame);
        mention(Kind.PHASE, standard(StandardPhases.STARTUP));
        mention(Kind.PHASE, standard(StandardPhases.SHUTDOWN));
        items.forEach(item -> add(item, exclusions));
        open.stream()
                .filter(symbols::isPhase)
                .filter(phase -> resources.access.require(phase, problems))
                .forEach(phase -> mention(Kind.PHASE, phase));
        schedule.types("events", problems).stream()
                .filter(this::requireEvent)
                .forEach(event -> mention(Kind.EVENT, event));
        open.stream().filter(type -> !symbols.isPhase(type)).forEach(event -> mention(Kind.EVENT, event));
        complete();
        phases.values().forEach(phase -> phase.declared().disputes().values().forEach(problems));
        return new Inventory(
                schedule,
                root,
                resources,
                readers,
                exclusions,
                items,
                frame,
                open,
                unmodifiableMap(phases),
                unmodifiableMap(systems),
                unmodifiableSet(withSystems),
                unmodifiableSet(events),
                unmodifiableSet(machines),
                unmodifiableSet(namedBundles));
    }

    private void add(Listing.Item item, Exclusions exclusions) {
        SystemClass owner = item.systems();
        if (owner == null) {
            addPhase(item.type());
            return;
        }
        for (SystemClass.Entry entry : owner.systems()) {
            Declared declared = owner.traits().then(readers.traits().readMethod(entry.method(), owner.type()));
            declared.disputes().values().forEach(problems);
            waiting.addAll(declared.mentions());
            systems.put(entry, declared);
            withSystems.add(owner.type());
        }
        if (!owner.arounds().isEmpty() && !exclusions.excludes(item.type(), symbols)) {
            owner.arounds().stream()
                    .flatMap(entry -> Annotations.aroundOf(entry.method()).stream())
                    .flatMap(around -> PhaseReader.phases(around, "value", symbols, problems).stream())
                    .forEach(phase -> mention(Kind.PHASE, phase));
        }
        if (Mirror.isOn(item.type(), States.class)) {
            mention(Kind.STATE, item.type());
        }
    }

    private void mention(Kind kind, SourceClass type) {
        waiting.add(new Declared.Mention(kind, type, schedule.site()));
    }

    private void addPhase(SourceClass type) {
        if (!phases.containsKey(type)) {
            readPhase(type, List.of(type));
        }
    }

    private void readPhase(SourceClass type, List<SourceClass> lineage) {
        Site pipelineSite = Mirror.find(type, Pipeline.class).map(Mirror::site).orElse(Site.of(type));
        List<SourceClass> pipeline = PhaseReader.pipeline(type, symbols, problems);
        pipeline.forEach(child -> mention(Kind.PHASE, child));
        Declared own = readers.traits().inherit(type, lineage, type).without(ModeTrait.class);
        Declared all = readers.bundleTraits().ofPhase(type).then(own);
        // The frame is the top of its group, so what would place or order it elsewhere does not count.
        Declared declared = type.equals(frame) ? all.atTop() : all;
        waiting.addAll(declared.mentions());
        phases.put(type, new Inventory.PhaseEntry(type, pipeline, pipelineSite, declared));
    }

    /**
     * Takes in all that has been mentioned. A phase then inherits from each of its supertypes that is no phase of the
     * schedule. A supertype that is such a phase keeps its annotations, since a phase inside it would be timed twice.
     */
    private void complete() {
        Set<SourceClass> settled = new HashSet<>();
        do {
            while (!waiting.isEmpty()) {
                Declared.Mention mention = waiting.remove();
                switch (mention.kind()) {
                    case PHASE -> addPhase(mention.type());
                    case EVENT -> events.add(mention.type());
                    case STATE -> addMachine(mention.type());
                    case BUNDLE -> namedBundles.add(mention.type());
                }
            }
            for (SourceClass phase :
                    phases.keySet().stream().filter(settled::add).toList()) {
                List<SourceClass> lineage = symbols.lineage(phase).stream()
                        .filter(type -> type.equals(phase) || lendsTraits(type))
                        .toList();
                if (lineage.size() > 1) {
                    readPhase(phase, lineage);
                }
            }
        } while (!waiting.isEmpty());
    }

    private boolean lendsTraits(SourceClass type) {
        return !phases.containsKey(type) && !type.packageName().equals(STANDARD) && Annotations.hasTraits(type);
    }

    private void addMachine(SourceClass machine) {
        if (machines.add(machine)) {
            StateReader states = readers.states();
            states.parentOf(machine)
                    .ifPresent(state -> addMachine(states.machinesOf(state).get(0)));
        }
    }

    private SourceClass frame() {
        Optional<SourceClass> given = schedule.type("frame").filter(symbols::isPhase);
        boolean runsOnce = given.map(SourceClass::className)
                .filter(name -> name.equals(StandardPhases.SHUTDOWN)
                        || name.equals(StandardPhases.STARTUP)
                        || PhaseReader.pipeline(standard(StandardPhases.STARTUP), symbols, problems)
                                .contains(given.get()))
                .isPresent();
        if (runsOnce) {
            problems.accept(schedule.problem(Tag.INVALID_VALUE)
                    .cause("has %s as its frame, but that phase runs once.", given.get())
                    .fix("Name another phase, or leave frame out."));
        }
        return given.filter(phase -> !runsOnce).orElseGet(() -> standard(StandardPhases.FRAME));
    }

    private SourceClass standard(ClassName phase) {
        return symbols.find(phase).orElseThrow(() -> new UnresolvedType(phase.canonicalName(), Site.NONE));
    }

    private boolean requirePhaseOrEvent(SourceClass type) {
        boolean neither = !symbols.isPhase(type)
                && (symbols.isSubclass(type, PhaseType.class)
                        || readers.states().isStateOrMachine(type));
        if (neither) {
            problems.accept(schedule.problem(Tag.INVALID_VALUE)
                    .cause("opens %s, which is neither a phase nor an event.", type)
                    .fix("Name an interface that extends PhaseType, or the class of an event."));
        }
        return !neither;
    }

    private boolean requireEvent(SourceClass type) {
        boolean phase = symbols.isSubclass(type, PhaseType.class);
        if (phase) {
            problems.accept(schedule.problem(Tag.INVALID_VALUE)
                    .cause("has the phase %s among its events.", type)
                    .fix("Move it to the list of systems and phases."));
        }
        return !phase;
    }
}
