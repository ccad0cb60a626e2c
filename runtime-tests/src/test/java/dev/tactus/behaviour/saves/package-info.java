/** Saving, restoring and comparing games. */
package dev.tactus.behaviour.saves;
