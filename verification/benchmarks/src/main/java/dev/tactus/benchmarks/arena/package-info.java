/** The arena example's poses, beside plain threads and the JDK's pools. */
@NullMarked
package dev.tactus.benchmarks.arena;

import org.jspecify.annotations.NullMarked;
