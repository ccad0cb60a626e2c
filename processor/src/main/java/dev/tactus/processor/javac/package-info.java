/** The annotation processor, for javac, ecj and kapt: its rounds, and {@code source} on {@code javax.lang.model}. */
@NullMarked
package dev.tactus.processor.javac;

import org.jspecify.annotations.NullMarked;
