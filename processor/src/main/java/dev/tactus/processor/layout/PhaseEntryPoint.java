package dev.tactus.processor.layout;

import dev.tactus.processor.model.PhaseNode;
import org.jspecify.annotations.Nullable;

/**
 * How {@code run} gets at one phase from outside.
 *
 * @param method what runs it, gates and all; null if it is all of its parent, and so shares that one's
 * @param gate what says whether the phases in it may be run by themselves; null if they always may, or if
 *     {@code pauses}
 */
record PhaseEntryPoint(
        PhaseNode phase, Declaration.@Nullable Method method, Declaration.@Nullable Method gate, boolean pauses) {}
