/** Parallel sections, overlapped systems and rooms inside a server. */
package dev.tactus.behaviour.parallel;
