package dev.tactus.examples.server.host;

import java.net.SocketAddress;

/** A client has been given a seat. The event is open, so plug-ins may subscribe to it. */
public record Seated(SocketAddress client, int room) {}
