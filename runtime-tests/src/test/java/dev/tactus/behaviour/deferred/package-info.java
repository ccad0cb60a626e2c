/** Deferred changes, and when they are applied or dropped. */
package dev.tactus.behaviour.deferred;
