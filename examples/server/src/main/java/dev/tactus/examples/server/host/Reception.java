package dev.tactus.examples.server.host;

import dev.tactus.Budget;
import dev.tactus.Every;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.examples.server.net.BadPacketException;
import dev.tactus.examples.server.net.Datagram;
import dev.tactus.examples.server.net.Link;
import dev.tactus.examples.server.net.Packet;
import dev.tactus.examples.server.net.Wire;
import dev.tactus.examples.server.rules.Field;
import dev.tactus.examples.server.rules.Tick;
import dev.tactus.phases.Cleanup;
import dev.tactus.phases.Receive;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.FrameTime;
import java.net.SocketAddress;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks each packet, knows who sits where, and passes on to the rooms only what they can trust. */
final class Reception {
    private static final double TIMEOUT_SECONDS = 5;
    private static final int LOGINS_PER_TICK = 25;
    private static final int MAX_WAITING = 1000;

    record Login(SocketAddress client, Packet.Hello hello) {}

    private record Session(RoomDispatcher room, double lastHeard) {}

    private final Map<SocketAddress, Session> sessions = new LinkedHashMap<>();
    private final Set<SocketAddress> waiting = new HashSet<>();
    private final List<RoomDispatcher> rooms;
    private final Link link;

    Reception(List<RoomDispatcher> rooms, Link link) {
        this.rooms = rooms;
        this.link = link;
    }

    @RunOn(Datagram.class)
    void receive(Datagram datagram, Backlog backlog, Events<Login> logins, FrameTime time) throws BadPacketException {
        SocketAddress sender = datagram.sender();
        backlog.release(sender);
        Packet packet = Wire.decode(datagram.bytes());
        if (packet instanceof Packet.Hello hello) {
            // A client repeats its hello until a snapshot reaches it.
            if (!sessions.containsKey(sender) && waiting.size() < MAX_WAITING && waiting.add(sender)) {
                logins.fire(new Login(sender, hello));
            }
        } else if (packet instanceof Packet.Steer steer) {
            steer(sender, steer, time.elapsed());
        } else if (packet instanceof Packet.Goodbye) {
            unseat(sender);
        } else {
            throw new BadPacketException(
                    "Only a server sends a " + packet.getClass().getSimpleName() + ".");
        }
    }

    @Every(seconds = 1)
    @Phase(Cleanup.class)
    void dropSilentClients(FrameTime time) {
        for (Map.Entry<SocketAddress, Session> entry : List.copyOf(sessions.entrySet())) {
            if (time.elapsed() - entry.getValue().lastHeard() > TIMEOUT_SECONDS) {
                unseat(entry.getKey());
            }
        }
    }

    /** A rush of logins is spread over several ticks, so that the games keep their pace. */
    @RunOn(Login.class)
    @Phase(Receive.class)
    @Budget(members = LOGINS_PER_TICK)
    void seat(Login login, Events<Seated> seated, FrameTime time) {
        SocketAddress client = login.client();
        Packet.Hello hello = login.hello();
        waiting.remove(client);
        if (hello.room() < 0 || hello.room() >= rooms.size()) {
            refuse(client, "There is no room " + hello.room() + ".");
            return;
        }
        RoomDispatcher room = rooms.get(hello.room());
        String fingerprint = room.plan().fingerprint(Tick.class);
        if (!fingerprint.equals(hello.fingerprint())) {
            refuse(client, "The server's simulation is " + fingerprint + ", and yours differs. Update the game.");
        } else if (sessions.values().stream().filter(s -> s.room() == room).count() == Field.MAX_PLAYERS) {
            refuse(client, "Room " + hello.room() + " is full.");
        } else {
            sessions.put(client, new Session(room, time.elapsed()));
            room.post(new Seating.Joined(client));
            seated.fire(new Seated(client, hello.room()));
        }
    }

    private void steer(SocketAddress client, Packet.Steer stick, double now) {
        Session session = sessions.get(client);
        if (session != null) {
            sessions.put(client, new Session(session.room(), now));
            session.room().post(new Seating.Steered(client, stick));
        } else if (!waiting.contains(client)) {
            refuse(client, "You have no seat.");
        }
    }

    private void unseat(SocketAddress client) {
        Session session = sessions.remove(client);
        if (session != null) {
            session.room().post(new Seating.Left(client));
        }
    }

    private void refuse(SocketAddress client, String reason) {
        link.send(client, new Packet.Refusal(reason));
    }
}
