package dev.tactus.processor.model;

import com.palantir.javapoet.ClassName;

/** A method that wraps each serial system inside a phase, or each pass of the {@code whole} phase. */
public record Around(ClassName phase, boolean whole, Call call, Site site) {}
