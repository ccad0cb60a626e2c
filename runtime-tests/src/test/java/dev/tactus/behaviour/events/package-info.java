/** Events that are fired, posted, delayed or queued. */
package dev.tactus.behaviour.events;
