/** From a cold JVM to the end of the first frame. */
@NullMarked
package dev.tactus.benchmarks.startup;

import org.jspecify.annotations.NullMarked;
