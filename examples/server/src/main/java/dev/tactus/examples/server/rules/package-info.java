/** The simulation that the server and the client share. Start at {@link dev.tactus.examples.server.rules.Rules}. */
@NullMarked
package dev.tactus.examples.server.rules;

import org.jspecify.annotations.NullMarked;
