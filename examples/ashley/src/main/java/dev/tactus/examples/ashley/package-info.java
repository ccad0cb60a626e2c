/**
 * A firework show made of ordinary Ashley systems, which run the same under Tactus as under {@code Engine.update}.
 * {@link dev.tactus.examples.ashley.Show} is the root.
 */
package dev.tactus.examples.ashley;
