/** Serial {@code @ForEach} loops over containers that change under them. */
package dev.tactus.behaviour.loops;
