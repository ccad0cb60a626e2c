/** A client that runs the server's rules between snapshots. Start at {@link dev.tactus.examples.server.client.Client}. */
@NullMarked
package dev.tactus.examples.server.client;

import org.jspecify.annotations.NullMarked;
