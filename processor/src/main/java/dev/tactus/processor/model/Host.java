package dev.tactus.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;

/**
 * The engine that owns a schedule's hosted systems.
 *
 * @param value the root, or its resource, that is the {@code SystemHost}
 *
 * @param stepping whether it is a {@code SteppingHost}
 * @param excluded the hosted classes that the schedule excludes by name
 * @param excludedBases the abstract types that it excludes, each of which stands for all of its subtypes
 */
public record Host(Value value, boolean stepping, List<ClassName> excluded, List<ClassName> excludedBases) {}
