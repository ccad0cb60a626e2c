/** Where events wait: the queues of handlers that have a phase, and the inbox of {@code post}. For generated code alone. */
package dev.tactus.runtime.internal.events;
