/** The unit of time. It imports nothing, so that the public package can use it too. */
package dev.tactus.runtime.internal.ticks;
