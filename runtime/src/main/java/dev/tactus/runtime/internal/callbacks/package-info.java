/** The callbacks that join open phases, and the subscribers that join open events, while the game runs. */
package dev.tactus.runtime.internal.callbacks;
