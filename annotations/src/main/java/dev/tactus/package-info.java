/**
 * The annotations that describe a schedule. Start at {@link dev.tactus.Schedule}.
 *
 * <p>A <em>system</em> is a {@code void} method that carries an annotation which places, orders, times or gates it.
 * Such an annotation on a class applies to each of its systems. All are kept in class files, so systems may come
 * from jars.
 */
package dev.tactus;
