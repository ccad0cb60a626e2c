/** State machines, their sub-machines, and the order in which they change. */
package dev.tactus.runtime.internal.states;
