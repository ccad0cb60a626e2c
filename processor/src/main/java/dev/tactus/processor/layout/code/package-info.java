/** Statements, fields, methods and classes as values, which know no feature of a schedule. */
@NullMarked
package dev.tactus.processor.layout.code;

import org.jspecify.annotations.NullMarked;
