/** The switches behind {@code @Toggle} and {@code ErrorPolicy.DISABLE}. */
package dev.tactus.runtime.internal.toggles;
