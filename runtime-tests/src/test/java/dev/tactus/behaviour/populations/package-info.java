/** Populations, their processing levels and budgets. */
package dev.tactus.behaviour.populations;
