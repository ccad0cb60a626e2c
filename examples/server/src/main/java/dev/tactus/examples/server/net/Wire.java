package dev.tactus.examples.server.net;

import dev.tactus.examples.server.rules.Field;
import dev.tactus.examples.server.rules.Player;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Turns packets into bytes and back. A packet is one byte for its kind, and then its fields. */
public final class Wire {
    /** No packet is this long, so a datagram that was cut to this length is always refused. */
    static final int CAPACITY = 512;

    private static final byte HELLO = 1;
    private static final byte STEER = 2;
    private static final byte GOODBYE = 3;
    private static final byte SNAPSHOT = 4;
    private static final byte REFUSAL = 5;
    private static final int MAX_TEXT = 255;

    private Wire() {}

    public static ByteBuffer encode(Packet packet) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            write(packet, new DataOutputStream(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return ByteBuffer.wrap(bytes.toByteArray());
    }

    private static void write(Packet packet, DataOutput out) throws IOException {
        if (packet instanceof Packet.Hello hello) {
            out.writeByte(HELLO);
            out.writeInt(hello.room());
            writeText(hello.fingerprint(), out);
        } else if (packet instanceof Packet.Steer steer) {
            out.writeByte(STEER);
            out.writeFloat(steer.x());
            out.writeFloat(steer.y());
        } else if (packet instanceof Packet.Snapshot snapshot) {
            out.writeByte(SNAPSHOT);
            out.writeInt(snapshot.you());
            snapshot.field().save(out);
        } else if (packet instanceof Packet.Refusal refusal) {
            out.writeByte(REFUSAL);
            writeText(refusal.reason(), out);
        } else {
            out.writeByte(GOODBYE);
        }
    }

    /** Reads all of a packet or none of it, so a bad one changes nothing. */
    public static Packet decode(ByteBuffer bytes) throws BadPacketException {
        byte[] data = new byte[bytes.remaining()];
        bytes.duplicate().get(data);
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(data));
        try {
            byte kind = in.readByte();
            Packet packet = switch (kind) {
                case HELLO -> new Packet.Hello(in.readInt(), readText(in));
                case STEER -> new Packet.Steer(checkAxis(in.readFloat()), checkAxis(in.readFloat()));
                case GOODBYE -> new Packet.Goodbye();
                case SNAPSHOT -> new Packet.Snapshot(in.readInt(), readField(in));
                case REFUSAL -> new Packet.Refusal(readText(in));
                default -> throw new BadPacketException("No packet is of kind " + kind + ".");
            };
            if (in.available() > 0) {
                throw new BadPacketException("The packet is too long.");
            }
            return packet;
        } catch (IOException e) {
            throw new BadPacketException("The packet is too short.");
        }
    }

    private static void writeText(String text, DataOutput out) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.US_ASCII);
        int length = Math.min(bytes.length, MAX_TEXT);
        out.writeByte(length);
        out.write(bytes, 0, length);
    }

    private static String readText(DataInput in) throws IOException {
        byte[] bytes = new byte[in.readUnsignedByte()];
        in.readFully(bytes);
        return new String(bytes, StandardCharsets.US_ASCII);
    }

    private static Field readField(DataInput in) throws IOException, BadPacketException {
        Field field = new Field();
        field.restore(in);
        for (Player player : field.players) {
            checkAxis(player.stickX);
            checkAxis(player.stickY);
        }
        return field;
    }

    private static float checkAxis(float axis) throws BadPacketException {
        if (!(Math.abs(axis) <= 1)) {
            throw new BadPacketException("The stick is at " + axis + ", and not between -1 and 1.");
        }
        return axis;
    }
}
