package dev.tactus.processor.write;

import com.palantir.javapoet.ClassName;

/** One generated Java file, and the class that it declares. */
public record SourceFile(ClassName name, String text) {}
