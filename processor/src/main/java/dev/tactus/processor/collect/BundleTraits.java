package dev.tactus.processor.collect;

import dev.tactus.EntryMethod;
import dev.tactus.Overlapped;
import dev.tactus.Parallel;
import dev.tactus.Synchronize;
import dev.tactus.processor.declare.Annotations;
import dev.tactus.processor.declare.Bundles;
import dev.tactus.processor.declare.Declared;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.declare.TraitReader;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.model.trait.ModeTrait;
import dev.tactus.processor.model.trait.Place;
import dev.tactus.processor.model.trait.Timer;
import dev.tactus.processor.model.trait.TimerTrait;
import dev.tactus.processor.source.SourceClass;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the bundles of one schedule say of the classes and phases in them. */
public final class BundleTraits {
    private final Symbols symbols;
    private final Bundles bundles;
    private final TraitReader traits;
    private final Problems problems;
    /** The annotated bundles around each class or phase, the outermost first. */
    private final Map<SourceClass, List<Declared.Contribution>> holders = new HashMap<>();

    BundleTraits(
            Collection<SourceClass> listed, Symbols symbols, Bundles bundles, TraitReader traits, Problems problems) {
        this.symbols = symbols;
        this.bundles = bundles;
        this.traits = traits;
        this.problems = problems;
        listed.stream()
                .filter(this::hasAnnotations)
                .sorted(Comparator.comparingInt(
                        bundle -> -bundles.members(bundle).size()))
                .forEachOrdered(this::add);
    }

    /** Whether this is a bundle with annotations for its members. Those of a phase are the phase's own. */
    public boolean hasAnnotations(SourceClass type) {
        return bundles.isBundle(type) && !symbols.isPhase(type) && firstOn(type).isPresent();
    }

    private Optional<Mirror> firstOn(SourceClass bundle) {
        return symbols.lineage(bundle).stream()
                .flatMap(owner -> Annotations.forSystemsOn(owner).stream())
                .reduce((far, near) -> near);
    }

    private void add(SourceClass bundle) {
        Declared declared = read(bundle);
        for (SourceClass member : bundles.members(bundle)) {
            if (!bundles.isBundle(member) || symbols.isPhase(member)) {
                holders.computeIfAbsent(member, unused -> new ArrayList<>())
                        .add(new Declared.Contribution(bundle, declared));
            }
        }
    }

    /** Reads a bundle that {@link #hasAnnotations}, less what it must not say. */
    public Declared read(SourceClass bundle) {
        Declared declared = traits.readClass(bundle);
        Optional<Mirror> entry = entryOn(bundle);
        boolean hasSystems = symbols.methods(bundle).stream().anyMatch(SystemFinder::isMarked)
                || entry.filter(mirror ->
                                !symbols.methods(bundle, mirror.string("value")).isEmpty())
                        .isPresent();
        if (hasSystems) {
            problems.accept(firstOn(bundle)
                    .orElseThrow()
                    .problem(Tag.CONFLICT)
                    .cause("could be meant for the members of the bundle %s, or for its own systems.", bundle)
                    .fix("Split it into a bundle and a class of systems."));
            return Declared.NOTHING;
        }
        if (bundles.members(bundle).stream().allMatch(member -> symbols.isPhase(member) || bundles.isBundle(member))) {
            Mirror.all(bundle, List.of(Parallel.class, Synchronize.class, Overlapped.class, EntryMethod.class))
                    .forEach(mirror -> problems.accept(
                            mirror.misplaced("that bundle holds no class", "Move it to the systems that it is for.")));
        }
        if (declared.traits().timer() instanceof Timer.FixedStep) {
            problems.accept(Tag.CONFLICT
                    .at(declared.traits().timerSite())
                    .cause(
                            "@FixedStep on the bundle %s would let each member run all of its steps before the next begins.",
                            bundle)
                    .fix("Put it on a phase, where the systems take turns, and give the bundle that @Phase."));
            return declared.without(TimerTrait.class);
        }
        return declared;
    }

    /** What its bundles say of a class or phase. */
    public Declared of(SourceClass member) {
        return Declared.merge(
                holders.getOrDefault(member, List.of()),
                this::isInside,
                (one, other, what) -> dispute(member, one, other, what));
    }

    /** A phase has no thread, does not lie in itself, and has no queue. */
    Declared ofPhase(SourceClass phase) {
        Declared declared = of(phase).without(ModeTrait.class);
        Place place = declared.traits().place();
        if (phase.className().equals(place.phase())) {
            return declared.without(Place.class);
        }
        if (place.queuedEvent() == null) {
            return declared;
        }
        Problem problem = Tag.CONFLICT
                .at(place.site())
                .cause("A bundle would queue events for the phase %s, but only systems have queues.", phase)
                .fix("Take the phase out of the bundle, or give it a place of its own.");
        Map<Class<?>, Problem> disputes = new LinkedHashMap<>(declared.disputes());
        disputes.put(Place.class, problem);
        return new Declared(declared.traits().with(Place.refused(place.site())), declared.mentions(), disputes);
    }

    /** The {@code @EntryMethod} of a class's innermost bundle that has one. */
    Optional<Mirror> entryMethod(SourceClass member) {
        List<SourceClass> naming = holders.getOrDefault(member, List.of()).stream()
                .map(Declared.Contribution::source)
                .filter(bundle -> entryOn(bundle).isPresent())
                .toList();
        List<SourceClass> inner = naming.stream()
                .filter(bundle -> naming.stream().noneMatch(other -> isInside(other, bundle)))
                .toList();
        if (inner.isEmpty()) {
            return Optional.empty();
        }
        Mirror entry = entryOn(inner.get(0)).orElseThrow();
        inner.stream()
                .filter(other -> !entryOn(other).orElseThrow().string("value").equals(entry.string("value")))
                .findFirst()
                .ifPresent(other -> problems.accept(dispute(member, inner.get(0), other, "entry methods")));
        return Optional.of(entry);
    }

    private Optional<Mirror> entryOn(SourceClass bundle) {
        return Mirror.inherited(bundle, EntryMethod.class, symbols);
    }

    private boolean isInside(SourceClass inner, SourceClass outer) {
        return bundles.members(outer).contains(inner) && !bundles.members(inner).contains(outer);
    }

    private Problem dispute(SourceClass member, SourceClass one, SourceClass other, String what) {
        return Tag.CONFLICT
                .at(firstOn(other).orElseThrow().site())
                .cause(
                        "The bundles %s and %s give %s different %s, and neither holds the other.",
                        one, other, member, what)
                .fix("Take it out of one of them.");
    }
}
