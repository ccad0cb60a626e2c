/** What is known about the program: its classes, fields and lines, and whose they are. */
@NullMarked
package dev.tactus.race.code;

import org.jspecify.annotations.NullMarked;
