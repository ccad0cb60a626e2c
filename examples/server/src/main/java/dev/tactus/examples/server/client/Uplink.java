package dev.tactus.examples.server.client;

import dev.tactus.InState;
import dev.tactus.Phase;
import dev.tactus.examples.server.net.Packet;
import dev.tactus.examples.server.rules.Player;
import dev.tactus.examples.server.rules.Tick;
import dev.tactus.phases.Send;
import dev.tactus.phases.Shutdown;
import dev.tactus.runtime.Dispatcher;

/** Tells the server what the client wants, 20 times a second. */
@Phase(Send.class)
public final class Uplink {
    private Uplink() {}

    @InState(Status.Joining.class)
    public static void hello(Client client, Dispatcher dispatcher) {
        client.link.send(
                client.server, new Packet.Hello(client.room, dispatcher.plan().fingerprint(Tick.class)));
    }

    @InState(Status.Playing.class)
    public static void steer(Client client, Player me) {
        client.link.send(client.server, new Packet.Steer(me.stickX, me.stickY));
    }

    @Phase(Shutdown.class)
    @InState(Status.Playing.class)
    public static void goodbye(Client client) {
        client.link.send(client.server, new Packet.Goodbye());
    }
}
