package dev.tactus.examples.server.client;

import dev.tactus.RunOn;
import dev.tactus.examples.server.net.BadPacketException;
import dev.tactus.examples.server.net.Datagram;
import dev.tactus.examples.server.net.Packet;
import dev.tactus.examples.server.net.Wire;
import dev.tactus.runtime.Dispatcher;

/** Takes in what the server says. */
public final class Downlink {
    private int newestTick;

    @RunOn(Datagram.class)
    public void receive(Datagram datagram, Client client, Dispatcher dispatcher) throws BadPacketException {
        if (!datagram.sender().equals(client.server)) {
            throw new BadPacketException("The packet is not from the server.");
        }
        Packet packet = Wire.decode(datagram.bytes());
        if (packet instanceof Packet.Refusal refusal) {
            client.refusal = refusal.reason();
            dispatcher.setState(Status.Refused.class);
        } else if (packet instanceof Packet.Snapshot snapshot && snapshot.field().tick > newestTick) {
            client.me = snapshot.field().players.stream()
                    .filter(player -> player.id == snapshot.you())
                    .findFirst()
                    .orElseThrow(() -> new BadPacketException("The snapshot lacks this client's player."));
            client.field = snapshot.field();
            newestTick = client.field.tick;
            dispatcher.setState(Status.Playing.class);
        }
    }
}
