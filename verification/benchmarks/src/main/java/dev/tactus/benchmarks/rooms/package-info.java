/** A server of many small rooms, which is judged by its processor time and by how late its rooms tick. */
@NullMarked
package dev.tactus.benchmarks.rooms;

import org.jspecify.annotations.NullMarked;
