package dev.tactus.examples.server.host;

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
import dev.tactus.runtime.FrameTime;
import java.net.SocketAddress;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Checks each packet, knows who sits where, and passes on to the rooms only what they can trust. */
final class Reception {
    private static final double TIMEOUT_SECONDS = 5;

    private record Session(RoomDispatcher room, double lastHeard) {}

    private final Map<SocketAddress, Session> sessions = new LinkedHashMap<>();
    private final List<RoomDispatcher> rooms;
    private final Link link;

    Reception(List<RoomDispatcher> rooms, Link link) {
        this.rooms = rooms;
        this.link = link;
    }

    @RunOn(Datagram.class)
    void receive(Datagram datagram, Backlog backlog, FrameTime time) throws BadPacketException {
        SocketAddress sender = datagram.sender();
        backlog.release(sender);
        Packet packet = Wire.decode(datagram.bytes());
        if (packet instanceof Packet.Hello hello) {
            seat(sender, hello, time.elapsed());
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

    private void seat(SocketAddress client, Packet.Hello hello, double now) {
        if (sessions.containsKey(client)) {
            return; // It repeats its hello until a snapshot reaches it.
        }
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
            sessions.put(client, new Session(room, now));
            room.post(new Seating.Joined(client));
        }
    }

    private void steer(SocketAddress client, Packet.Steer stick, double now) {
        Session session = sessions.get(client);
        if (session == null) {
            refuse(client, "You have no seat.");
        } else {
            sessions.put(client, new Session(session.room(), now));
            session.room().post(new Seating.Steered(client, stick));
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
