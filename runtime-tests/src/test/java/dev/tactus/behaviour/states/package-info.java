/** State machines, and what their changes begin and end. */
package dev.tactus.behaviour.states;
