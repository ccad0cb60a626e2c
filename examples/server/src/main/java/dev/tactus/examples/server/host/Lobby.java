package dev.tactus.examples.server.host;

import dev.tactus.ErrorPolicy;
import dev.tactus.ForEach;
import dev.tactus.Parallel;
import dev.tactus.Schedule;
import dev.tactus.examples.server.net.Link;
import dev.tactus.runtime.Workers;
import java.util.List;

/** The outer schedule. Under {@code CONTINUE}, a packet or a room that throws stops no other. */
@Schedule(value = Reception.class, open = Seated.class, onError = ErrorPolicy.CONTINUE, instrument = true)
record Lobby(List<RoomDispatcher> rooms, Backlog backlog, Link link, Workers workers) {
    @Parallel
    static void tickRoom(@ForEach RoomDispatcher room, double dt) {
        room.frame(dt);
    }
}
