/**
 * Parallel sections, overlapped systems and deferred changes: what runs, and what becomes of its changes and failures.
 * The threads are in {@code pool}. For generated code alone.
 */
package dev.tactus.runtime.internal.parallel;
