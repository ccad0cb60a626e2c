/**
 * The server: a {@link dev.tactus.examples.server.host.Lobby} schedule that takes packets in, and runs a {@link
 * dev.tactus.examples.server.host.Room} schedule for each game. {@link dev.tactus.examples.server.host.Server} builds
 * them.
 */
@NullMarked
package dev.tactus.examples.server.host;

import org.jspecify.annotations.NullMarked;
