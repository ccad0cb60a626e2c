/**
 * A meteor shower made of ordinary artemis-odb systems, which run the same under Tactus as under {@code World.process}.
 * {@link dev.tactus.examples.artemis.Moon} is the root.
 */
package dev.tactus.examples.artemis;
