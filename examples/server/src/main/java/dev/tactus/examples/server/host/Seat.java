package dev.tactus.examples.server.host;

import dev.tactus.examples.server.rules.Player;
import java.net.SocketAddress;

/** Ties a client to its player. */
record Seat(SocketAddress client, Player player) {}
