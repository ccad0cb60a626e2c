package dev.tactus.processor.model;

/** {@code @Priority}. */
public record PriorityTrait(int priority) implements Trait {}
