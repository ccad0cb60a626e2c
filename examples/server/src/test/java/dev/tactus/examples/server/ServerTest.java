package dev.tactus.examples.server;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.examples.server.net.BadPacketException;
import dev.tactus.examples.server.net.Packet;
import dev.tactus.examples.server.rules.Field;
import dev.tactus.examples.server.rules.Tick;
import dev.tactus.runtime.GameLoop;
import dev.tactus.runtime.TimeSource;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ServerTest {
    private final Match match = new Match(2, 2);

    @AfterEach
    void close() {
        match.close();
    }

    @Test
    void packetsOfOneTickApplyInOrderOfArrival() throws BadPacketException {
        List<Match.Peer> peers = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            peers.add(match.seatPeer(0));
        }
        match.play(1);
        for (int i = 0; i < 5; i++) {
            for (int step = 10; step >= i; step--) {
                peers.get(i).send(new Packet.Steer(step / 10f, 0));
            }
        }
        peers.get(2).send(new Packet.Goodbye());

        match.play(1);

        assertThat(peers.get(0).field().players.stream()
                        .map(player -> player.id + " at " + player.stickX)
                        .toList())
                .containsExactly("1 at 0.0", "2 at 0.1", "4 at 0.3", "5 at 0.4")
                .inOrder();
        assertThat(match.errors).isEmpty();
    }

    @Test
    void aGameLoopGivesTwentyTicksAndSnapshotsASecond() throws BadPacketException {
        Match.Peer peer = match.seatPeer(0);
        var clock = new TimeSource() {
            GameLoop loop;
            long now;

            @Override
            public long nanoTime() {
                return now;
            }

            @Override
            public void waitUntil(long deadline) {
                match.network.awaitDelivery();
                now = deadline;
                if (now >= TimeUnit.SECONDS.toNanos(3)) {
                    loop.stop();
                }
            }
        };
        clock.loop = new GameLoop(Tick.HZ, clock);

        clock.loop.run(match.server.dispatcher());

        assertThat(peer.heard).hasSize(60);
        assertThat(peer.field().tick).isEqualTo(60);
    }

    @Test
    void roomsGiveTheSameGamesOnAnyNumberOfThreads() {
        assertThat(snapshotsOfSixRooms(4)).isEqualTo(snapshotsOfSixRooms(1));
    }

    private static List<List<ByteBuffer>> snapshotsOfSixRooms(int threads) {
        try (Match six = new Match(6, threads)) {
            List<List<ByteBuffer>> snapshots = new ArrayList<>();
            for (int room = 0; room < 6; room++) {
                snapshots.add(six.seatPeer(room).heard);
                for (int bot = 0; bot <= room % 3; bot++) {
                    six.addBot(room);
                }
            }
            six.play(60);
            assertThat(six.errors).isEmpty();
            assertThat(snapshots.get(5)).hasSize(60);
            return snapshots;
        }
    }

    @Test
    void fiftyRoomsStartNoThreadsButThoseOfTheSharedPool() {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        try (Match fifty = new Match(50, 3)) {
            for (int room = 0; room < 50; room += 10) {
                fifty.seatPeer(room);
                fifty.seatPeer(room);
            }
            fifty.play(20);

            assertThat(Thread.getAllStackTraces().keySet().stream()
                            .filter(thread -> thread.getName().startsWith("tactus-") && !before.contains(thread))
                            .count())
                    .isAtMost(2);
        }
    }

    @Test
    void aRushOfLoginsIsSpreadOverTicksAndAPlugInHearsEach() {
        try (Match rush = new Match(30, 1)) {
            Census census = new Census(rush.server.dispatcher());
            for (int room = 0; room < 30; room++) {
                rush.seatPeer(room);
            }
            rush.play(1);
            assertThat(census.loginsByRoom).hasSize(25);
            assertThat(census.loginsByRoom.lastKey()).isEqualTo(24);
            rush.play(1);
            assertThat(census.loginsByRoom).hasSize(30);
        }
    }

    @Test
    void aClientThatClosesGivesUpItsSeat() throws BadPacketException {
        Match.Peer watcher = match.seatPeer(0);
        Match.Bot bot = match.addBot(0);
        match.play(3);
        assertThat(watcher.field().players).hasSize(2);

        match.dismiss(bot);
        match.play(1);

        assertThat(watcher.field().players).hasSize(1);
    }

    @Test
    void aSilentClientLosesItsSeatAfterFiveSecondsAndIsToldSo() throws BadPacketException {
        Match.Peer silent = match.seatPeer(0);
        Match.Bot bot = match.addBot(0);
        match.play(5 * Tick.HZ);
        assertThat(bot.client().field.players).hasSize(2);

        match.play(Tick.HZ + 1);
        silent.send(new Packet.Steer(0, 0));
        match.play(1);

        assertThat(bot.client().field.players).hasSize(1);
        assertThat(silent.latest()).isEqualTo(new Packet.Refusal("You have no seat."));
    }

    @Test
    void aFullOrUnknownRoomIsRefused() throws BadPacketException {
        Match.Peer last = null;
        for (int i = 0; i < Field.MAX_PLAYERS; i++) {
            last = match.seatPeer(1);
        }
        Match.Peer late = match.seatPeer(1);
        Match.Peer lost = match.seatPeer(2);

        match.play(1);

        assertThat(last.field().players).hasSize(Field.MAX_PLAYERS);
        assertThat(late.latest()).isEqualTo(new Packet.Refusal("Room 1 is full."));
        assertThat(lost.latest()).isEqualTo(new Packet.Refusal("There is no room 2."));
    }
}
