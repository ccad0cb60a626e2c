package dev.tactus.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@code @States} machine, which starts in its first state.
 *
 * @param parent the state of another machine in which alone it exists, if there is one
 */
public record Machine(
        ClassName type, List<ClassName> states, @Nullable ClassName parent) {}
