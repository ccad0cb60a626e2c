/** The rules that a plan must meet, one class for each. They see only what is left after exclusion. */
@NullMarked
package dev.tactus.processor.check;

import org.jspecify.annotations.NullMarked;
