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
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.problem.Problem;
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
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;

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

    /** How a trait is read. {@code noun} is what messages call several of it. */
    private record Kind(
            Class<? extends Trait> trait,
            String noun,
            List<Class<? extends Annotation>> annotations,
            BiFunction<TraitReader, Use, Optional<? extends Trait>> read) {}

    static final List<Class<? extends Annotation>> PLACES =
            List.of(Phase.class, RunOn.class, OnEnter.class, OnExit.class);

    /** A new annotation for systems is one more row. */
    private static final List<Kind> KINDS = List.of(
            new Kind(Place.class, "places", PLACES, (reader, use) -> Optional.of(reader.places.read(use))),
            new Kind(
                    ConstraintTrait.class,
                    "constraints",
                    List.of(After.class, Before.class),
                    (reader, use) -> Optional.of(reader.constraints.read(use))),
            new Kind(
                    PriorityTrait.class,
                    "priorities",
                    List.of(Priority.class),
                    (reader, use) -> Optional.of(
                            new PriorityTrait(use.first().number("value").intValue()))),
            new Kind(
                    ToggleTrait.class,
                    "toggles",
                    List.of(Toggle.class),
                    (reader, use) -> Optional.of(new ToggleTrait(use.first().flag("on")))),
            new Kind(StateTrait.class, "states", List.of(InState.class), (reader, use) -> reader.states.gate(use)),
            new Kind(
                    UnboundConditions.class,
                    "conditions",
                    List.of(RunIf.class, SkipIf.class),
                    (reader, use) -> Optional.of(reader.conditions.read(use))),
            new Kind(
                    PausableTrait.class,
                    "clocks",
                    List.of(Pausable.class),
                    (reader, use) -> Optional.of(new PausableTrait())),
            new Kind(
                    TimerTrait.class,
                    "timers",
                    List.of(FixedStep.class, Every.class),
                    (reader, use) -> Optional.of(TimerReader.read(use.mirrors(), reader.problems))),
            new Kind(
                    BudgetTrait.class,
                    "budgets",
                    List.of(Budget.class),
                    (reader, use) -> BudgetReader.read(use.first(), reader.symbols, reader.problems)),
            new Kind(
                    ModeTrait.class,
                    "threads",
                    List.of(Parallel.class, Synchronize.class, Overlapped.class),
                    TraitReader::mode));

    private final Symbols symbols;
    private final Consumer<Problem> problems;
    private final StateReader states;
    private final PlaceReader places;
    private final ConstraintReader constraints;
    private final ConditionReader conditions;

    public TraitReader(Symbols symbols, Bundles bundles, StateReader states, Consumer<Problem> problems) {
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
        for (Kind kind : KINDS) {
            List<Mirror> mirrors = Mirror.all(element, kind.annotations());
            if (!mirrors.isEmpty()) {
                traits = kind.read()
                        .apply(this, new Use(mirrors, self, mentions::add))
                        .map(traits::with)
                        .orElse(traits);
            }
        }
        return new Declared(traits, mentions, Map.of());
    }

    /** The annotations of a class and of its supertypes, which apply to each of its systems. */
    public Declared readClass(SourceClass type) {
        return inherit(type, List.copyOf(symbols.lineage(type)), type);
    }

    /** An override's annotations replace those of the method above it, but for a place, if it names none. */
    public Declared readMethod(Method method, SourceClass self) {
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
        List<Declared.Layer> layers = declarations.stream()
                .filter(Annotations::hasTraits)
                .map(each -> new Declared.Layer(Symbols.classOf(each), passedOn(each, self)))
                .toList();
        return Declared.merge(
                layers,
                symbols::isBelow,
                (one, other, what) -> new Problem(
                        Tag.CONFLICT,
                        Site.of(Symbols.classOf(heir).equals(self) ? heir : self),
                        "%s inherits different %s from %s and %s, and neither is nearer."
                                .formatted(
                                        Symbols.name(self) + (heir instanceof SourceMember ? "." + heir.name() : ""),
                                        what,
                                        Symbols.name(one),
                                        Symbols.name(other)),
                        "Put the annotation that you mean on it."));
    }

    /** The {@code @InState} of a machine says where the machine exists, and is not for its states. */
    private Declared passedOn(Declaration element, SourceClass self) {
        Declared declared = read(element, self);
        return Mirror.isOn(element, States.class) && !element.equals(self)
                ? declared.without(StateTrait.class)
                : declared;
    }

    private Optional<ModeTrait> mode(Use use) {
        Mirror first = use.first();
        if (first.element() instanceof SourceClass type && symbols.isPhase(type)) {
            problems.accept(first.problem(
                    Tag.MISPLACED, "has no meaning, since that is a phase.", "Move it to the systems that it is for."));
            return Optional.empty();
        }
        if (use.mirrors().size() > 1) {
            problems.accept(use.mirrors()
                    .get(1)
                    .problem(
                            Tag.CONFLICT,
                            "contradicts its " + first.name() + ".",
                            "Keep one, or split the work into two methods."));
        }
        SystemMethod.Mode other =
                first.is(Overlapped.class) ? SystemMethod.Mode.OVERLAPPED : SystemMethod.Mode.SYNCHRONIZE;
        return Optional.of(new ModeTrait(first.is(Parallel.class) ? SystemMethod.Mode.PARALLEL : other, first.site()));
    }
}
