/**
 * Holds the manual to the code: it compiles each Java block of a page, and follows each link. The comments that steer
 * it are described in {@code CONTRIBUTING.md}.
 */
package dev.tactus.docs;
