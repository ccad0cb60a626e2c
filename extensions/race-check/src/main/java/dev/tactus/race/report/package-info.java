/** HookBodies two accesses that conflict into a message, with a fix that suits them. */
@NullMarked
package dev.tactus.race.report;

import org.jspecify.annotations.NullMarked;
