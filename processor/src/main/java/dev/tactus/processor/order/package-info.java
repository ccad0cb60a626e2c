/** Turns a schedule into a plan: place, bind constraints, lift, sort, and find sections. All are pure functions. */
@NullMarked
package dev.tactus.processor.order;

import org.jspecify.annotations.NullMarked;
