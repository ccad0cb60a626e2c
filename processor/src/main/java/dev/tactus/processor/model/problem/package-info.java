/** Errors and warnings: their tags, the limits that cause some of them, and their wording for Kotlin. */
@NullMarked
package dev.tactus.processor.model.problem;

import org.jspecify.annotations.NullMarked;
