package dev.tactus.processor.collect;

import dev.tactus.processor.declare.Bundles;
import dev.tactus.processor.declare.StateReader;
import dev.tactus.processor.declare.TraitReader;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.source.SourceClass;
import java.util.Collection;
import java.util.Optional;
import java.util.function.Consumer;

/** The readers of single declarations, over one round's classes. {@code listed} is the types whose bundles count. */
public record Readers(
        Symbols symbols,
        Bundles bundles,
        StateReader states,
        TraitReader traits,
        BundleTraits bundleTraits,
        SystemFinder finder,
        Optional<HostType> host,
        Consumer<Problem> problems) {
    /** A host changes what counts as a system. */
    public static Readers of(
            Symbols symbols,
            Bundles bundles,
            Collection<SourceClass> listed,
            Optional<HostType> host,
            Consumer<Problem> problems) {
        StateReader states = new StateReader(symbols, problems);
        TraitReader traits = new TraitReader(symbols, bundles, states, problems);
        BundleTraits bundleTraits = new BundleTraits(listed, symbols, bundles, traits, problems);
        return new Readers(
                symbols,
                bundles,
                states,
                traits,
                bundleTraits,
                new SystemFinder(symbols, traits, bundleTraits, host, problems),
                host,
                problems);
    }

    void report(Problem problem) {
        problems.accept(problem);
    }
}
