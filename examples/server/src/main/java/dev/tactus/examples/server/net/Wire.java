package dev.tactus.examples.server.net;

import dev.tactus.examples.server.rules.Field;
import dev.tactus.examples.server.rules.Player;
import java.nio.BufferUnderflowException;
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
        ByteBuffer out = ByteBuffer.allocate(CAPACITY);
        if (packet instanceof Packet.Hello hello) {
            putText(out.put(HELLO).putInt(hello.room()), hello.fingerprint());
        } else if (packet instanceof Packet.Steer steer) {
            out.put(STEER).putFloat(steer.x()).putFloat(steer.y());
        } else if (packet instanceof Packet.Snapshot snapshot) {
            putField(out.put(SNAPSHOT).putInt(snapshot.you()), snapshot.field());
        } else if (packet instanceof Packet.Refusal refusal) {
            putText(out.put(REFUSAL), refusal.reason());
        } else {
            out.put(GOODBYE);
        }
        return out.flip();
    }

    /** Reads all of a packet or none of it, so a bad one changes nothing. */
    public static Packet decode(ByteBuffer bytes) throws BadPacketException {
        ByteBuffer in = bytes.duplicate();
        try {
            byte kind = in.get();
            Packet packet = switch (kind) {
                case HELLO -> new Packet.Hello(in.getInt(), getText(in));
                case STEER -> new Packet.Steer(getAxis(in), getAxis(in));
                case GOODBYE -> new Packet.Goodbye();
                case SNAPSHOT -> new Packet.Snapshot(in.getInt(), getField(in));
                case REFUSAL -> new Packet.Refusal(getText(in));
                default -> throw new BadPacketException("No packet is of kind " + kind + ".");
            };
            if (in.hasRemaining()) {
                throw new BadPacketException("The packet is too long.");
            }
            return packet;
        } catch (BufferUnderflowException e) {
            throw new BadPacketException("The packet is too short.");
        }
    }

    private static void putText(ByteBuffer out, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.US_ASCII);
        int length = Math.min(bytes.length, MAX_TEXT);
        out.put((byte) length).put(bytes, 0, length);
    }

    private static String getText(ByteBuffer in) {
        byte[] bytes = new byte[Byte.toUnsignedInt(in.get())];
        in.get(bytes);
        return new String(bytes, StandardCharsets.US_ASCII);
    }

    private static float getAxis(ByteBuffer in) throws BadPacketException {
        float axis = in.getFloat();
        if (!(Math.abs(axis) <= 1)) {
            throw new BadPacketException("The stick is at " + axis + ", and not between -1 and 1.");
        }
        return axis;
    }

    private static void putField(ByteBuffer out, Field field) {
        out.putInt(field.tick).putInt(field.coinsTaken).put((byte) field.size());
        for (Player player : field.players) {
            out.putInt(player.id).putInt(player.score);
            out.putFloat(player.x).putFloat(player.y).putFloat(player.vx).putFloat(player.vy);
            out.putFloat(player.stickX).putFloat(player.stickY);
        }
    }

    private static Field getField(ByteBuffer in) throws BadPacketException {
        Field field = new Field();
        field.tick = in.getInt();
        field.coinsTaken = in.getInt();
        for (int left = Byte.toUnsignedInt(in.get()); left > 0; left--) {
            Player player = new Player(in.getInt());
            player.score = in.getInt();
            player.x = in.getFloat();
            player.y = in.getFloat();
            player.vx = in.getFloat();
            player.vy = in.getFloat();
            player.stickX = getAxis(in);
            player.stickY = getAxis(in);
            field.players.add(player);
        }
        return field;
    }
}
