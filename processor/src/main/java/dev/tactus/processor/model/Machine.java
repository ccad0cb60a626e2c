package dev.tactus.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;

/** A {@code @States} machine, which starts in its first state. */
public record Machine(ClassName type, List<ClassName> states) {}
