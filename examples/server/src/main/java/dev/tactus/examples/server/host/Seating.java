package dev.tactus.examples.server.host;

import dev.tactus.RunOn;
import dev.tactus.examples.server.net.Packet;
import dev.tactus.examples.server.rules.Field;
import dev.tactus.examples.server.rules.Player;
import java.net.SocketAddress;
import java.util.List;

/** Applies what {@link Reception} posted to a room, in the order that it was posted, before the room's tick. */
final class Seating {
    record Joined(SocketAddress client) {}

    record Steered(SocketAddress client, Packet.Steer stick) {}

    record Left(SocketAddress client) {}

    private int joins;

    @RunOn(Joined.class)
    void join(Joined joined, Field field, List<Seat> seats) {
        Player player = new Player(++joins);
        player.x = joins % 2 * Field.WIDTH;
        player.y = joins / 2 % 2 * Field.WIDTH;
        field.players.add(player);
        seats.add(new Seat(joined.client(), player));
    }

    @RunOn(Steered.class)
    static void steer(Steered steered, List<Seat> seats) {
        Player player = seatOf(steered.client(), seats).player();
        player.stickX = steered.stick().x();
        player.stickY = steered.stick().y();
    }

    @RunOn(Left.class)
    static void leave(Left left, Field field, List<Seat> seats) {
        Seat seat = seatOf(left.client(), seats);
        seats.remove(seat);
        field.players.remove(seat.player());
    }

    private static Seat seatOf(SocketAddress client, List<Seat> seats) {
        return seats.stream()
                .filter(seat -> seat.client().equals(client))
                .findFirst()
                .orElseThrow();
    }
}
