package dev.tactus.examples.server;

import dev.tactus.examples.server.client.Client;
import dev.tactus.examples.server.client.ClientDispatcher;
import dev.tactus.examples.server.host.Server;
import dev.tactus.examples.server.net.BadPacketException;
import dev.tactus.examples.server.net.Packet;
import dev.tactus.examples.server.net.Wire;
import dev.tactus.examples.server.rules.Field;
import dev.tactus.examples.server.rules.Tick;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Workers;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A server and its clients on loopback, which take turns on the test's thread so that every run is the same. */
final class Match implements AutoCloseable {
    static final double TICK = 1.0 / Tick.HZ;

    final List<Exception> errors = new CopyOnWriteArrayList<>();
    final Loopback network = new Loopback();
    final Server server;
    final SocketAddress address;

    private final Workers workers;
    private final List<Dispatcher> clients = new ArrayList<>();

    /** The real client, under its autopilot. */
    record Bot(Client client, ClientDispatcher dispatcher, Loopback.Port port) {}

    /** A socket that sends just what the test says, and keeps what it hears. */
    final class Peer {
        final List<ByteBuffer> heard = new CopyOnWriteArrayList<>();
        private final Loopback.Port port = network.open();

        Peer() {
            port.listen(datagram -> heard.add(datagram.bytes()));
        }

        void send(Packet packet) {
            send(address, Wire.encode(packet));
        }

        void send(SocketAddress to, ByteBuffer bytes) {
            port.send(to, bytes);
            network.awaitDelivery();
        }

        Packet latest() throws BadPacketException {
            return Wire.decode(heard.get(heard.size() - 1));
        }

        Field field() throws BadPacketException {
            return ((Packet.Snapshot) latest()).field();
        }
    }

    Match(int rooms, int threads) {
        Loopback.Port port = network.open();
        workers = Workers.of(threads);
        server = new Server(rooms, port, workers, (system, subject, exception) -> errors.add(exception));
        address = port.address();
        port.listen(server::accept);
    }

    Bot addBot(int room) {
        Loopback.Port port = network.open();
        Client client = new Client(port, address, room);
        ClientDispatcher dispatcher = new ClientDispatcher(client);
        port.listen(dispatcher::post);
        drive(dispatcher);
        return new Bot(client, dispatcher, port);
    }

    void drive(Dispatcher client) {
        client.setErrorHandler((system, subject, exception) -> errors.add(exception));
        clients.add(client);
    }

    Peer addPeer() {
        return new Peer();
    }

    Peer seatPeer(int room) {
        Peer peer = new Peer();
        try (ClientDispatcher client = new ClientDispatcher(new Client(peer.port, address, room))) {
            peer.send(new Packet.Hello(room, client.plan().fingerprint(Tick.class)));
        }
        return peer;
    }

    void dismiss(Bot bot) {
        clients.remove(bot.dispatcher());
        bot.dispatcher().close();
        network.awaitDelivery();
    }

    /** For each tick, every client runs three frames at 60 Hz, and then the server runs one. */
    void play(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            for (Dispatcher client : clients) {
                for (int frame = 0; frame < 3; frame++) {
                    client.frame(1.0 / 60);
                }
                network.awaitDelivery();
            }
            server.dispatcher().frame(TICK);
            network.awaitDelivery();
        }
    }

    @Override
    public void close() {
        clients.forEach(Dispatcher::close);
        network.awaitDelivery();
        network.close();
        server.close();
        workers.close();
    }
}
