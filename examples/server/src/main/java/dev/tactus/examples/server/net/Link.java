package dev.tactus.examples.server.net;

import dev.tactus.Shared;
import java.net.SocketAddress;
import java.nio.ByteBuffer;

/** Sends packets. Rooms use it at the same time, each from its own thread. */
@Shared
public interface Link {
    void send(SocketAddress to, ByteBuffer bytes);

    default void send(SocketAddress to, Packet packet) {
        send(to, Wire.encode(packet));
    }
}
