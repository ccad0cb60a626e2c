package dev.tactus.processor.model.problem;

import java.util.function.Consumer;

/** Where each stage reports what is wrong. It then goes on, so that one build shows all mistakes. */
public interface Problems extends Consumer<Problem> {}
