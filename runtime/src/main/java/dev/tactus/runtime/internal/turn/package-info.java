/**
 * What owns a run of a user's code. A {@code Call} is one {@code frame}, {@code run} or {@code fire}. A {@code Turn}
 * is one run of a system, element, wrapper, task or callback, and holds what that leaves behind until it is settled.
 */
package dev.tactus.runtime.internal.turn;
