/** What it costs to deliver one event to one handler. */
@NullMarked
package dev.tactus.benchmarks.events;

import org.jspecify.annotations.NullMarked;
