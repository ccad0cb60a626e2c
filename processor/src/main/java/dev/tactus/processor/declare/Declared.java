package dev.tactus.processor.declare;

import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.trait.ConstraintTrait;
import dev.tactus.processor.model.trait.Place;
import dev.tactus.processor.model.trait.Trait;
import dev.tactus.processor.model.trait.Traits;
import dev.tactus.processor.source.SourceClass;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/**
 * What the annotations of a class, method or phase say, before its conditions have values.
 *
 * @param disputes for each kind of trait, that two declarations disagree on it and neither is nearer. It is a mistake
 *     only if no nearer one settles it.
 */
public record Declared(Traits traits, List<Mention> mentions, Map<Class<?>, Problem> disputes) {
    public static final Declared NOTHING = new Declared(Traits.NONE, List.of(), Map.of());

    /** A phase, event or state machine that a declaration brings into its schedule, or a bundle that it names. */
    public record Mention(Kind kind, SourceClass type, Site site) {
        public enum Kind {
            PHASE,
            EVENT,
            STATE,
            BUNDLE
        }
    }

    /** What one of several supertypes or bundles says. */
    public record Contribution(SourceClass source, Declared declared) {}

    /** Adds a nearer declaration. */
    public Declared then(Declared near) {
        if (traits.all().isEmpty() || near.traits.all().isEmpty()) {
            return traits.all().isEmpty() ? near : this;
        }
        Declared far = near.traits.get(Place.class).isPresent() ? without(Place.class) : this;
        Traits merged = far.traits;
        Map<Class<?>, Problem> open = new LinkedHashMap<>(disputes);
        for (Trait trait : near.traits.all()) {
            merged = merged.with(trait);
            open.remove(trait.getClass());
        }
        open.putAll(near.disputes);
        return new Declared(
                merged,
                Stream.concat(far.mentions.stream(), near.mentions.stream()).toList(),
                open);
    }

    /**
     * Merges contributions, each of which comes after all that it is nearer than.
     *
     * @param dispute makes the problem of two contributions that contradict each other, and the kind of trait that they do it in
     */
    public static Declared merge(
            List<Contribution> contributions, BiPredicate<SourceClass, SourceClass> isNearer, Dispute dispute) {
        if (contributions.size() < 2) {
            return contributions.isEmpty() ? NOTHING : contributions.get(0).declared();
        }
        Declared merged = contributions.stream().map(Contribution::declared).reduce(NOTHING, Declared::then);
        Map<Class<?>, Problem> open = new LinkedHashMap<>(merged.disputes);
        for (Trait winner : merged.traits.all()) {
            Class<? extends Trait> kind = winner.getClass();
            List<Contribution> declaring = contributions.stream()
                    .filter(each -> each.declared.traits.get(kind).isPresent())
                    .toList();
            Contribution last = declaring.get(declaring.size() - 1);
            declaring.stream()
                    .filter(each ->
                            winner.contradicts(each.declared.traits.get(kind).orElseThrow()))
                    .filter(each -> declaring.stream().noneMatch(other -> isNearer.test(other.source, each.source)))
                    .findFirst()
                    .ifPresent(rival -> open.put(kind, dispute.of(rival.source, last.source, TraitReader.noun(kind))));
        }
        return new Declared(merged.traits, merged.mentions, open);
    }

    /** Words a disagreement. {@code what} is a plural, such as "places". */
    public interface Dispute {
        Problem of(SourceClass one, SourceClass other, String what);
    }

    /** A place that is left out brings nothing in. */
    public Declared without(Class<? extends Trait> kind) {
        Map<Class<?>, Problem> open = new LinkedHashMap<>(disputes);
        open.remove(kind);
        Site place = traits.place().site();
        return new Declared(
                traits.without(kind),
                mentions.stream()
                        .filter(mention ->
                                kind != Place.class || !mention.site().equals(place))
                        .toList(),
                open);
    }

    /** This declaration's place alone. */
    Declared onlyPlace() {
        Declared place = this;
        for (Trait trait : traits.all()) {
            place = trait instanceof Place ? place : place.without(trait.getClass());
        }
        return new Declared(place.traits, mentionsOfPlace().toList(), place.disputes);
    }

    /** This declaration without its place and constraints. */
    public Declared atTop() {
        Declared rest = without(Place.class).without(ConstraintTrait.class);
        return new Declared(
                rest.traits,
                rest.mentions.stream()
                        .filter(mention -> mention.kind() == Mention.Kind.STATE)
                        .toList(),
                rest.disputes);
    }

    /** The event that its own {@code @RunOn} names. */
    public Optional<SourceClass> event() {
        return mentionsOfPlace()
                .filter(mention -> mention.kind() == Mention.Kind.EVENT)
                .map(Mention::type)
                .findFirst();
    }

    private Stream<Mention> mentionsOfPlace() {
        Site place = traits.place().site();
        return mentions.stream().filter(mention -> mention.site().equals(place));
    }
}
