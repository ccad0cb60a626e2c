/** A system's passes over a population, and the time that each member is given. For generated code alone. */
package dev.tactus.runtime.internal.levels;
