/**
 * Makes the jars that ship inside games smaller, and holds them to their budget. No name, instruction or line number
 * is changed, so stack traces read as they did.
 */
package dev.tactus.packer;
