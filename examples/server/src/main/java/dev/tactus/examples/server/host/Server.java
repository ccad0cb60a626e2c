package dev.tactus.examples.server.host;

import dev.tactus.examples.server.net.Datagram;
import dev.tactus.examples.server.net.Link;
import dev.tactus.examples.server.rules.Field;
import dev.tactus.examples.server.rules.Tick;
import dev.tactus.inspector.Inspector;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.ErrorHandler;
import dev.tactus.runtime.Workers;
import java.util.ArrayList;
import java.util.List;

/** Builds the lobby and its rooms, and is the way in for the network thread. */
public final class Server implements AutoCloseable {
    private final Backlog backlog = new Backlog();
    private final List<RoomDispatcher> rooms = new ArrayList<>();
    private final LobbyDispatcher lobby;

    /**
     * Opens some empty rooms.
     *
     * @param workers shared by the lobby and every room, so more rooms never mean more threads
     * @param onError hears of each bad packet, and of any fault in a room, on that room's thread
     */
    public Server(int roomCount, Link link, Workers workers, ErrorHandler onError) {
        for (int i = 0; i < roomCount; i++) {
            RoomDispatcher room = new RoomDispatcher(new Room(new Field(), new ArrayList<>(), link, workers));
            room.setErrorHandler(onError);
            rooms.add(room);
        }
        lobby = new LobbyDispatcher(new Lobby(rooms, backlog, link, workers));
        lobby.setErrorHandler(onError);
    }

    /** Takes a datagram for the next tick, unless its sender is flooding. Any thread may call this. */
    public void accept(Datagram datagram) {
        if (backlog.admit(datagram.sender())) {
            lobby.post(datagram);
        }
    }

    /** One frame of this is one tick of the whole server. */
    public Dispatcher dispatcher() {
        return lobby;
    }

    /** Shows the lobby and each room in an inspector. Call it before the first tick. */
    public void showIn(Inspector inspector) {
        inspector.setBudget(1.0 / Tick.HZ);
        inspector.watch(lobby);
        rooms.forEach(inspector::watch);
    }

    @Override
    public void close() {
        lobby.close();
        rooms.forEach(RoomDispatcher::close);
    }
}
