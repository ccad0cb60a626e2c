package dev.tactus.processor.read;

import dev.tactus.processor.model.Problem;
import dev.tactus.processor.source.SourceClass;
import java.util.Collection;
import java.util.Optional;
import java.util.function.Consumer;

/** The readers that need no root, over one round's classes. {@code listed} is the types whose bundles count. */
record Reading(
        Symbols symbols,
        Bundles bundles,
        StateReader states,
        TraitReader traits,
        BundleTraits bundleTraits,
        SystemFinder finder,
        Optional<HostType> host,
        Consumer<Problem> problems) {
    /** A host changes what counts as a system. */
    static Reading of(
            Symbols symbols,
            Bundles bundles,
            Collection<SourceClass> listed,
            Optional<HostType> host,
            Consumer<Problem> problems) {
        StateReader states = new StateReader(symbols, problems);
        TraitReader traits = new TraitReader(symbols, bundles, states, problems);
        BundleTraits bundleTraits = new BundleTraits(listed, symbols, bundles, traits, problems);
        return new Reading(
                symbols,
                bundles,
                states,
                traits,
                bundleTraits,
                new SystemFinder(symbols, traits, bundleTraits, host, problems),
                host,
                problems);
    }
}
