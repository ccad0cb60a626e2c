package dev.tactus.ksp;

import com.google.devtools.ksp.processing.SymbolProcessor;
import com.google.devtools.ksp.processing.SymbolProcessorEnvironment;
import com.google.devtools.ksp.processing.SymbolProcessorProvider;

/** What KSP finds as a service. */
public final class TactusSymbolProcessorProvider implements SymbolProcessorProvider {
    /** For KSP. */
    public TactusSymbolProcessorProvider() {}

    @Override
    public SymbolProcessor create(SymbolProcessorEnvironment environment) {
        return new TactusSymbolProcessor(environment);
    }
}
