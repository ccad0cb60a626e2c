package dev.tactus.examples.server.net;

import dev.tactus.examples.server.rules.Field;

/** What the two sides say. UDP may lose any of these, so each is repeated or is made up for by a timeout. */
public sealed interface Packet {
    /** Asks for a seat, with the client's fingerprint of the shared simulation. */
    record Hello(int room, String fingerprint) implements Packet {}

    /** Where the client's stick is now. */
    record Steer(float x, float y) implements Packet {}

    /** Gives up the seat. */
    record Goodbye() implements Packet {}

    /** The server's field, and which of its players the client is. */
    record Snapshot(int you, Field field) implements Packet {}

    /** Says why the client has no seat. */
    record Refusal(String reason) implements Packet {}
}
