package dev.tactus.processor.collect;

import dev.tactus.processor.declare.Bundles;
import dev.tactus.processor.declare.StateReader;
import dev.tactus.processor.declare.TraitReader;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.source.SourceClass;
import java.util.Collection;
import java.util.Optional;

/** The readers of single declarations, over one round's classes. {@code listed} is the types whose bundles count. */
public record Readers(
        Symbols symbols,
        Bundles bundles,
        StateReader states,
        TraitReader traits,
        BundleTraits bundleTraits,
        SystemFinder finder,
        Optional<HostType> host,
        Problems problems) {
    /** A host changes what counts as a system. */
    public static Readers of(
            Symbols symbols,
            Bundles bundles,
            Collection<SourceClass> listed,
            Optional<HostType> host,
            Problems problems) {
        StateReader states = new StateReader(symbols, problems);
        TraitReader traits = new TraitReader(symbols, bundles, states, problems);
        BundleTraits bundleTraits = new BundleTraits(listed, symbols, bundles, traits, problems);
        SystemFinder finder = new SystemFinder(symbols, traits, bundleTraits, host, problems);
        return new Readers(symbols, bundles, states, traits, bundleTraits, finder, host, problems);
    }
}
