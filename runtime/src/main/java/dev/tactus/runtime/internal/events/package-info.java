/** Where events wait: the queues of handlers that have a phase, and the inbox of {@code post}. */
package dev.tactus.runtime.internal.events;
