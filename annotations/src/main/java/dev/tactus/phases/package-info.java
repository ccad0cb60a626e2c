/** The standard phases, written with the same annotations as your own. Start at {@link dev.tactus.phases.StandardFrame}. */
package dev.tactus.phases;
