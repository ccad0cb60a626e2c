/**
 * What is inside a {@code Population}: one {@code Roster} of members, and an {@code Agenda} for each system that visits
 * them. Both are arrays indexed by slot, and slots are in the order of adding. It imports nothing from the public
 * package, which builds on it.
 */
package dev.tactus.runtime.internal.members;
