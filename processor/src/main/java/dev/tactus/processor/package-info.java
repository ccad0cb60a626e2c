/**
 * What every front end shares: the options, the messages, and the pipeline. {@code ScheduleCompiler} takes a
 * schedule through the stages, each of which is a package.
 */
@NullMarked
package dev.tactus.processor;

import org.jspecify.annotations.NullMarked;
