package dev.tactus.examples.server.net;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.SocketAddress;
import java.net.SocketException;
import java.nio.ByteBuffer;
import java.util.function.Consumer;

/** A UDP socket on loopback, at a port that the system picks, and the one thread that reads it. */
public final class Endpoint implements Link, AutoCloseable {
    private final DatagramSocket socket;
    private boolean listening = true;

    public Endpoint() throws SocketException {
        socket = new DatagramSocket(0, InetAddress.getLoopbackAddress());
    }

    public SocketAddress address() {
        return socket.getLocalSocketAddress();
    }

    /** Hands each datagram to the receiver, in order of arrival, on the reading thread. Call it once. */
    public void listen(Consumer<Datagram> receiver) {
        new Thread(() -> read(receiver), "udp-" + socket.getLocalPort()).start();
    }

    private void read(Consumer<Datagram> receiver) {
        while (!socket.isClosed()) {
            DatagramPacket packet = new DatagramPacket(new byte[Wire.CAPACITY], Wire.CAPACITY);
            try {
                socket.receive(packet);
                Datagram datagram = new Datagram(
                        packet.getSocketAddress(), ByteBuffer.wrap(packet.getData(), 0, packet.getLength()));
                if (!deliver(datagram, receiver)) {
                    return;
                }
            } catch (IOException e) {
                if (!socket.isClosed()) {
                    throw new UncheckedIOException(e);
                }
            }
        }
    }

    private synchronized boolean deliver(Datagram datagram, Consumer<Datagram> receiver) {
        if (listening) {
            receiver.accept(datagram);
        }
        return listening;
    }

    /** Once this returns, the receiver gets nothing more, and so may be closed. Sending still works. */
    public synchronized void stopListening() {
        listening = false;
    }

    @Override
    public void send(SocketAddress to, ByteBuffer bytes) {
        byte[] data = new byte[bytes.remaining()];
        bytes.duplicate().get(data);
        try {
            socket.send(new DatagramPacket(data, data.length, to));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Ends the reading thread too. */
    @Override
    public void close() {
        socket.close();
    }
}
