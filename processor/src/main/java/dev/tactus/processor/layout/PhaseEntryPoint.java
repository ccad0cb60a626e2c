package dev.tactus.processor.layout;

import dev.tactus.processor.layout.code.Declaration;
import org.jspecify.annotations.Nullable;

/**
 * How {@code run} gets at one phase from outside.
 *
 * @param method what runs it, gates and all; null if it is all of its parent, and so shares that one's
 * @param gate what says whether the phases in it may be run by themselves, if the outline cannot
 * @param hasCommonGates whether the outline asks about a pause and listeners for those phases
 */
record PhaseEntryPoint(
        Position position,
        Declaration.@Nullable Method method,
        Declaration.@Nullable Method gate,
        boolean hasCommonGates) {
    PhaseEntryPoint runBy(Declaration.Method own) {
        return new PhaseEntryPoint(position, own, gate, hasCommonGates);
    }
}
