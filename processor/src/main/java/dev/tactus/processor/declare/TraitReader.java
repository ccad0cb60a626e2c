package dev.tactus.processor.declare;

import dev.tactus.After;
import dev.tactus.Before;
import dev.tactus.Budget;
import dev.tactus.Every;
import dev.tactus.FixedStep;
import dev.tactus.InState;
import dev.tactus.OnEnter;
import dev.tactus.OnExit;
import dev.tactus.Overlapped;
import dev.tactus.Parallel;
import dev.tactus.Pausable;
import dev.tactus.Phase;
import dev.tactus.Priority;
import dev.tactus.RunIf;
import dev.tactus.RunOn;
import dev.tactus.SkipIf;
import dev.tactus.States;
import dev.tactus.Synchronize;
import dev.tactus.Toggle;
import dev.tactus.processor.lookup.Method;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.model.trait.BudgetTrait;
import dev.tactus.processor.model.trait.ConstraintTrait;
import dev.tactus.processor.model.trait.ModeTrait;
import dev.tactus.processor.model.trait.PausableTrait;
import dev.tactus.processor.model.trait.Place;
import dev.tactus.processor.model.trait.PriorityTrait;
import dev.tactus.processor.model.trait.StateTrait;
import dev.tactus.processor.model.trait.TimerTrait;
import dev.tactus.processor.model.trait.ToggleTrait;
import dev.tactus.processor.model.trait.Trait;
import dev.tactus.processor.model.trait.Traits;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceMember;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the annotations that place, order, time and gate a declaration, and merges those that it inherits. */
public final class TraitReader {
    /**
     * The annotations of one kind on one declaration.
     *
     * @param self what "this class" means: the class that is listed, which may have inherited the declaration
     */
    record Use(List<Mirror> mirrors, SourceClass self, Consumer<Declared.Mention> mentions) {
        Mirror first() {
            return mirrors.get(0);
        }
    }

    /** How a trait is read. {@code noun} is what messages call several of it. A refused one reads as null. */
    private record Kind(
            Class<? extends Trait> trait,
            String noun,
            List<Class<? extends Annotation>> annotations,
            BiFunction<TraitReader, Use, @Nullable Trait> read) {}

    static final List<Class<? extends Annotation>> PLACES =
            List.of(Phase.class, RunOn.class, OnEnter.class, OnExit.class);

    private static final List<Class<? extends Annotation>> CONSTRAINTS = List.of(After.class, Before.class);
    private static final List<Class<? extends Annotation>> CONDITIONS = List.of(RunIf.class, SkipIf.class);
    private static final List<Class<? extends Annotation>> TIMERS = List.of(FixedStep.class, Every.class);
    private static final List<Class<? extends Annotation>> MODES =
            List.of(Parallel.class, Synchronize.class, Overlapped.class);

    /** A new annotation for systems is one more row. */
    private static final List<Kind> KINDS = List.of(
            new Kind(Place.class, "places", PLACES, (in, use) -> in.places.read(use)),
            new Kind(ConstraintTrait.class, "constraints", CONSTRAINTS, (in, use) -> in.constraints.read(use)),
            new Kind(PriorityTrait.class, "priorities", List.of(Priority.class), TraitReader::priority),
            new Kind(ToggleTrait.class, "toggles", List.of(Toggle.class), TraitReader::toggle),
            new Kind(StateTrait.class, "states", List.of(InState.class), (in, use) -> in.states.gate(use)),
            new Kind(UnboundConditions.class, "conditions", CONDITIONS, (in, use) -> in.conditions.read(use)),
            new Kind(PausableTrait.class, "clocks", List.of(Pausable.class), (in, use) -> new PausableTrait()),
            new Kind(TimerTrait.class, "timers", TIMERS, (in, use) -> TimerReader.read(use.mirrors(), in.problems)),
            new Kind(BudgetTrait.class, "budgets", List.of(Budget.class), TraitReader::budget),
            new Kind(ModeTrait.class, "threads", MODES, TraitReader::mode));

    private final Symbols symbols;
    private final Problems problems;
    private final StateReader states;
    private final PlaceReader places;
    private final ConstraintReader constraints;
    private final ConditionReader conditions;

    public TraitReader(Symbols symbols, Bundles bundles, StateReader states, Problems problems) {
        this.symbols = symbols;
        this.problems = problems;
        this.states = states;
        this.places = new PlaceReader(symbols, states, problems);
        this.constraints = new ConstraintReader(symbols, bundles, problems);
        this.conditions = new ConditionReader(symbols, problems);
    }

    static Stream<Class<? extends Annotation>> annotations() {
        return KINDS.stream().flatMap(kind -> kind.annotations().stream());
    }

    static String noun(Class<? extends Trait> trait) {
        return KINDS.stream()
                .filter(kind -> kind.trait() == trait)
                .findFirst()
                .orElseThrow()
                .noun();
    }

    /** What one declaration says by itself. */
    public Declared read(Declaration element, SourceClass self) {
        if (!Annotations.hasTraits(element)) {
            return Declared.NOTHING;
        }
        List<Declared.Mention> mentions = new ArrayList<>();
        Traits traits = Traits.NONE;
        List<Mirror> given = Mirror.on(element);
        for (Kind kind : KINDS) {
            List<Mirror> mirrors = Mirror.among(given, kind.annotations());
            Trait trait = mirrors.isEmpty() ? null : kind.read().apply(this, new Use(mirrors, self, mentions::add));
            traits = trait == null ? traits : traits.with(trait);
        }
        return new Declared(traits, mentions, Map.of());
    }

    /** The annotations of a class and of its supertypes, which apply to each of its systems. */
    public Declared readClass(SourceClass type) {
        return inherit(type, List.copyOf(symbols.lineage(type)), type);
    }

    /** An override's annotations replace those of the method above it, but for a place, if it names none. */
    public Declared readMethod(Method method, SourceClass self) {
        if (method.declarations().size() == 1) {
            return read(method.element(), self);
        }
        List<SourceFunction> marked =
                method.declarations().stream().filter(Annotations::isMarked).toList();
        Declared own = inherit(self, symbols.nearest(marked), method.element());
        if (marked.size() < 2 || own.traits().get(Place.class).isPresent()) {
            return own;
        }
        return inherit(
                        self,
                        symbols.nearest(
                                marked.stream().filter(TraitReader::hasPlace).toList()),
                        method.element())
                .onlyPlace()
                .then(own);
    }

    static boolean hasPlace(Declaration element) {
        return !Mirror.all(element, PLACES).isEmpty();
    }

    /** Merges the declarations of several supertypes, the farthest first, for {@code heir}: the class or its method. */
    public Declared inherit(SourceClass self, List<? extends Declaration> declarations, Declaration heir) {
        List<Declared.Contribution> contributions = new ArrayList<>();
        for (Declaration each : declarations) {
            if (Annotations.hasTraits(each)) {
                contributions.add(new Declared.Contribution(Symbols.classOf(each), passedOn(each, self)));
            }
        }
        return Declared.merge(
                contributions,
                symbols::isBelow,
                (one, other, what) -> Tag.CONFLICT
                        .at(Symbols.classOf(heir).equals(self) ? heir : self)
                        .cause(
                                "%s inherits different %s from %s and %s, and neither is nearer.",
                                self.label() + (heir instanceof SourceMember ? "." + heir.name() : ""),
                                what,
                                one,
                                other)
                        .fix("Put the annotation that you mean on it."));
    }

    /** The {@code @InState} of a machine says where the machine exists, and is not for its states. */
    private Declared passedOn(Declaration element, SourceClass self) {
        Declared declared = read(element, self);
        return Mirror.isOn(element, States.class) && !element.equals(self)
                ? declared.without(StateTrait.class)
                : declared;
    }

    private Trait priority(Use use) {
        return new PriorityTrait(use.first().number("value").intValue());
    }

    private Trait toggle(Use use) {
        return new ToggleTrait(use.first().flag("on"));
    }

    private @Nullable Trait budget(Use use) {
        return isOnPhase(use.first()) ? null : TimerReader.budget(use.first(), problems);
    }

    private @Nullable Trait mode(Use use) {
        Mirror first = use.first();
        if (isOnPhase(first)) {
            return null;
        }
        if (use.mirrors().size() > 1) {
            Mirror second = use.mirrors().get(1);
            problems.accept(second.problem(Tag.CONFLICT)
                    .cause("contradicts its %s.", first.name())
                    .fix("Keep one, or split the work into two methods."));
        }
        SystemMethod.Mode other =
                first.is(Overlapped.class) ? SystemMethod.Mode.OVERLAPPED : SystemMethod.Mode.SYNCHRONIZE;
        return new ModeTrait(first.is(Parallel.class) ? SystemMethod.Mode.PARALLEL : other, first.site());
    }

    /** Reports an annotation for systems that lies on a phase. */
    private boolean isOnPhase(Mirror mirror) {
        boolean onPhase = mirror.element() instanceof SourceClass type && symbols.isPhase(type);
        if (onPhase) {
            problems.accept(mirror.misplaced("that is a phase", "Move it to the systems that it is for."));
        }
        return onPhase;
    }
}
