package dev.tactus.examples.server.net;

import java.net.SocketAddress;
import java.nio.ByteBuffer;

/** Bytes as they arrived, unchecked. This is the event that the network thread posts. */
public record Datagram(SocketAddress sender, ByteBuffer bytes) {}
