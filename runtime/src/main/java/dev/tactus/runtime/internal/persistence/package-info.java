/**
 * How a part of a dispatcher tells and takes its state. It names no class of {@code java.io}, so a game that does not
 * save needs none.
 */
package dev.tactus.runtime.internal.persistence;
