/**
 * All that touches threads: the one thread-local, parking and starting. A browser has none, so TeaVM takes other
 * branches here, and GWT takes the copies under {@code gwt-copies} among the resources. One function of
 * {@code StrictMath} is here for that copy's sake.
 */
package dev.tactus.runtime.internal.platform;
