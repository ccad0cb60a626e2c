/**
 * The Gradle plug-in {@code dev.tactus}. It uses only Gradle's public API, and reaches the plug-ins of Kotlin and KSP
 * by name, so that a Java build needs neither.
 */
@NullMarked
package dev.tactus.gradle;

import org.jspecify.annotations.NullMarked;
