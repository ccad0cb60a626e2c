/**
 * What is inside a {@code Population}: one {@code MemberTable} of members, and the {@code DueTimes} of each system that
 * visits them, from which each {@code Pass} is drawn. They are arrays indexed by slot, and slots are in the order of adding.
 */
package dev.tactus.runtime.internal.levels;
