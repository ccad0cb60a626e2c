/** Keeps a serial {@code @ForEach} in its place, and linear, whatever its system does to the container. */
package dev.tactus.runtime.internal.loops;
