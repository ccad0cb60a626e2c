/** What it costs to put every system behind a switch. */
@NullMarked
package dev.tactus.benchmarks.toggles;

import org.jspecify.annotations.NullMarked;
