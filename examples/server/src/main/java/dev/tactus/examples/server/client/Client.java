package dev.tactus.examples.server.client;

import dev.tactus.ErrorPolicy;
import dev.tactus.Schedule;
import dev.tactus.examples.server.net.Link;
import dev.tactus.examples.server.rules.Field;
import dev.tactus.examples.server.rules.Player;
import dev.tactus.examples.server.rules.Rules;
import java.net.SocketAddress;

/** The client's schedule and state. It runs at any frame rate, while {@link Tick} keeps to the server's. */
@Schedule(
        value = {Downlink.class, Autopilot.class, Rules.class, Uplink.class},
        onError = ErrorPolicy.CONTINUE)
public class Client {
    public final Link link;
    public final SocketAddress server;
    public final int room;

    /** Each snapshot replaces this. It is not final, so the dispatcher reads it at each call. */
    public Field field = new Field();

    /** This client's player in {@link #field}, and a stand-in until there is one. */
    public Player me = new Player(0);

    public String refusal = "";

    public Client(Link link, SocketAddress server, int room) {
        this.link = link;
        this.server = server;
        this.room = room;
    }
}
