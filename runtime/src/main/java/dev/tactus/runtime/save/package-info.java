/** Saving a running game and restoring it exactly, for a schedule with {@code saveable = true}. */
package dev.tactus.runtime.save;
