/** What a save and a restore cost. */
@NullMarked
package dev.tactus.benchmarks.saves;

import org.jspecify.annotations.NullMarked;
