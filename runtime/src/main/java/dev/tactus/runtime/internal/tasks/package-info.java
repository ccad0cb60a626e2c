/**
 * Tasks and scripts, and the queue in which they wait. Only {@code BlockingTask} touches threads, so a compiler that
 * follows calls, such as TeaVM, meets none unless a program starts such a script. For generated code alone.
 */
package dev.tactus.runtime.internal.tasks;
