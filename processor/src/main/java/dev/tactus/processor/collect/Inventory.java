package dev.tactus.processor.collect;

import static java.util.Objects.requireNonNull;

import dev.tactus.Pipeline;
import dev.tactus.processor.declare.Annotations;
import dev.tactus.processor.declare.Declared;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.declare.PhaseReader;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.trait.ModeTrait;
import dev.tactus.processor.source.SourceClass;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** All that one schedule has, before any call has its values: what it lists, and what that mentions in turn. */
public final class Inventory {
    private static final String STANDARD = "dev.tactus.phases";

    /** A phase, with the children that it lists. */
    public record PhaseEntry(SourceClass type, List<SourceClass> pipeline, Site pipelineSite, Declared declared) {}

    private final Readers reading;
    private final Symbols symbols;
    private final SourceClass frame;
    private final Deque<Declared.Mention> waiting = new ArrayDeque<>();
    private final Map<SourceClass, PhaseEntry> phases = new LinkedHashMap<>();
    private final Map<SystemClass.Entry, Declared> systems = new HashMap<>();
    private final Set<SourceClass> classes = new HashSet<>();
    private final Set<SourceClass> events = new LinkedHashSet<>();
    private final Set<SourceClass> machines = new LinkedHashSet<>();
    private final Set<SourceClass> namedBundles = new LinkedHashSet<>();

    Inventory(Readers reading, SourceClass frame) {
        this.reading = reading;
        this.symbols = reading.symbols();
        this.frame = frame;
        addPhase(frame);
    }

    void addPhase(SourceClass type) {
        if (!phases.containsKey(type)) {
            readPhase(type, List.of(type));
        }
    }

    private void readPhase(SourceClass type, List<SourceClass> lineage) {
        Site pipelineSite = Mirror.find(type, Pipeline.class).map(Mirror::site).orElse(Site.of(type));
        List<SourceClass> pipeline = PhaseReader.pipeline(type, symbols, reading.problems());
        pipeline.forEach(child -> mention(new Declared.Mention(Declared.Mention.Kind.PHASE, child, pipelineSite)));
        Declared all = reading.bundleTraits()
                .ofPhase(type)
                .then(reading.traits().inherit(type, lineage, type).without(ModeTrait.class));
        // The frame is the top of its group, so what would place or order it elsewhere does not count.
        Declared declared = type.equals(frame) ? all.atTop() : all;
        declared.mentions().forEach(this::mention);
        phases.put(type, new PhaseEntry(type, pipeline, pipelineSite, declared));
    }

    void addSystems(SystemClass owner) {
        for (SystemClass.Entry entry : owner.systems()) {
            Declared declared = owner.traits().then(reading.traits().readMethod(entry.method(), owner.type()));
            declared.mentions().forEach(this::mention);
            systems.put(entry, declared);
            classes.add(owner.type());
        }
    }

    public void mention(Declared.Mention mention) {
        waiting.add(mention);
    }

    /**
     * Takes in all that has been mentioned. A phase then inherits from each of its supertypes that is no phase of the
     * schedule. One that is keeps its annotations to itself, since a phase inside it would be timed twice.
     */
    public void complete() {
        Set<SourceClass> settled = new HashSet<>();
        do {
            drain();
            for (SourceClass phase : List.copyOf(phases.keySet())) {
                List<SourceClass> lineage = !settled.add(phase)
                        ? List.of()
                        : symbols.lineage(phase).stream()
                                .filter(type -> type.equals(phase)
                                        || (!phases.containsKey(type)
                                                && !type.packageName().equals(STANDARD)
                                                && Annotations.hasTraits(type)))
                                .toList();
                if (lineage.size() > 1) {
                    readPhase(phase, lineage);
                }
            }
        } while (!waiting.isEmpty());
    }

    private void drain() {
        while (!waiting.isEmpty()) {
            Declared.Mention mention = waiting.remove();
            switch (mention.kind()) {
                case PHASE -> addPhase(mention.type());
                case EVENT -> events.add(mention.type());
                case STATE -> addMachine(mention.type());
                case BUNDLE -> namedBundles.add(mention.type());
            }
        }
    }

    private void addMachine(SourceClass machine) {
        if (machines.add(machine)) {
            reading.states()
                    .parentOf(machine)
                    .ifPresent(state ->
                            addMachine(reading.states().machinesOf(state).get(0)));
        }
    }

    public Declared declared(SystemClass.Entry system) {
        return requireNonNull(systems.get(system));
    }

    public SourceClass frame() {
        return frame;
    }

    public Optional<HostType> host() {
        return reading.host();
    }

    public boolean hasSystems(SourceClass type) {
        return classes.contains(type);
    }

    public boolean hasPhase(SourceClass type) {
        return phases.containsKey(type);
    }

    public Collection<PhaseEntry> phases() {
        return phases.values();
    }

    public Set<SourceClass> events() {
        return events;
    }

    public Set<SourceClass> machines() {
        return machines;
    }

    /** The bundles that constraints name. */
    public Set<SourceClass> namedBundles() {
        return namedBundles;
    }
}
