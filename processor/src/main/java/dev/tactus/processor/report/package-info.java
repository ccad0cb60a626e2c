/** Turns a plan into the files beside its dispatcher, and compares it with the lock file that the user keeps. */
@NullMarked
package dev.tactus.processor.report;

import org.jspecify.annotations.NullMarked;
