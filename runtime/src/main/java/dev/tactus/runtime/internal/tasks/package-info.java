/** Tasks and scripts, and the queue in which they wait. */
package dev.tactus.runtime.internal.tasks;
