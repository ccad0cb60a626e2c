/** What decides whether code runs: toggles, states, callbacks and the error policy. For generated code alone. */
package dev.tactus.runtime.internal.flow;
