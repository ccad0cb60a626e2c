package dev.tactus.examples.arena;

/** The event of a punch that has landed. */
public record Hit(Fighter attacker, Fighter victim) {}
