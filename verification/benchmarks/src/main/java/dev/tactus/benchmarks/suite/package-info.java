/** What a benchmark is: a {@code Comparison}. To add one, write its scene and give it a line in {@code Catalogue}. */
@NullMarked
package dev.tactus.benchmarks.suite;

import org.jspecify.annotations.NullMarked;
