/**
 * What a compiler tells us of a program: classes, functions, properties, annotations and types. Each front end
 * implements these interfaces, and holds no rule of Tactus.
 */
@NullMarked
package dev.tactus.processor.source;

import org.jspecify.annotations.NullMarked;
