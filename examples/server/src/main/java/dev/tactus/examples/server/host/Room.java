package dev.tactus.examples.server.host;

import dev.tactus.ErrorPolicy;
import dev.tactus.ForEach;
import dev.tactus.Phase;
import dev.tactus.Schedule;
import dev.tactus.examples.server.net.Link;
import dev.tactus.examples.server.net.Packet;
import dev.tactus.examples.server.rules.Field;
import dev.tactus.examples.server.rules.Rules;
import dev.tactus.phases.Send;
import dev.tactus.runtime.Workers;
import java.util.List;

/** The schedule of one game: the shared rules, and the server's own systems around them. */
@Schedule(
        value = {Seating.class, Rules.class},
        onError = ErrorPolicy.CONTINUE,
        instrument = true)
record Room(Field field, List<Seat> seats, Link link, Workers workers) {
    @Phase(Send.class)
    static void sendSnapshot(@ForEach Seat seat, Field field, Link link) {
        link.send(seat.client(), new Packet.Snapshot(seat.player().id, field));
    }
}
