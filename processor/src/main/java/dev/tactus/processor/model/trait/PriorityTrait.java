package dev.tactus.processor.model.trait;

/** {@code @Priority}. */
public record PriorityTrait(int priority) implements Trait {}
