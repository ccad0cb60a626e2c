package dev.tactus.examples.server.net;

/** Says what is wrong with a packet. The error policy confines it to that one packet. */
public final class BadPacketException extends Exception {
    private static final long serialVersionUID = 1L;

    public BadPacketException(String fault) {
        super(fault);
    }
}
