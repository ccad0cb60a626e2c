/**
 * What owns a run of a user's code. The {@code ThreadGuard} lets one thread in, the {@code CallStack} holds its calls,
 * and a {@code Turn} holds what one system, element, task or callback leaves behind until that is committed.
 */
package dev.tactus.runtime.internal.turn;
