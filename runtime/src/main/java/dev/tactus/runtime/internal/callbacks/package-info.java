/** The callbacks that join open phases while the game runs. */
package dev.tactus.runtime.internal.callbacks;
