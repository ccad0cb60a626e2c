package dev.tactus.processor.source;

import java.util.List;

/**
 * What a class declares, as it is once compiled.
 *
 * @param functions in the order of its source, less its constructors
 * @param properties in no order
 */
public record Members(
        List<SourceFunction> functions, List<SourceFunction> constructors, List<SourceProperty> properties) {}
