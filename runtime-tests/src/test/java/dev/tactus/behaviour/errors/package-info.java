/** What a throw does to the rest of the game, under each error policy. */
package dev.tactus.behaviour.errors;
