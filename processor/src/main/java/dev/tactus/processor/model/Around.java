package dev.tactus.processor.model;

import com.palantir.javapoet.ClassName;

/** A method that wraps each serial system inside a phase. */
public record Around(ClassName phase, Call call, Site site) {}
