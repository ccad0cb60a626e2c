/**
 * An open world whose scripts run as they do in The Elder Scrolls IV: Oblivion: often near the player, and rarely or
 * never far away. {@code Scripts} has the systems, and {@code World} keeps each thing at its level.
 */
@NullMarked
package dev.tactus.examples.openworld;

import org.jspecify.annotations.NullMarked;
