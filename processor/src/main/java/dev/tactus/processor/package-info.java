/**
 * The annotation processor. Data flows one way: {@code read} makes the {@code model}, {@code order} makes a plan of it,
 * {@code check} tests the plan, and {@code write} turns it into Java.
 */
@NullMarked
package dev.tactus.processor;

import org.jspecify.annotations.NullMarked;
