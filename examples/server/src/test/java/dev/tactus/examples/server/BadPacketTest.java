package dev.tactus.examples.server;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.examples.server.client.Status;
import dev.tactus.examples.server.net.BadPacketException;
import dev.tactus.examples.server.net.Datagram;
import dev.tactus.examples.server.net.Packet;
import dev.tactus.examples.server.net.Wire;
import dev.tactus.examples.server.rules.Field;
import dev.tactus.examples.server.rules.Player;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BadPacketTest {
    private static final int TICKS = 70;

    private static final List<ByteBuffer> BAD = List.of(
            ByteBuffer.allocate(0),
            ByteBuffer.wrap(new byte[] {42}),
            Wire.encode(new Packet.Steer(1, 1)).limit(5),
            Wire.encode(new Packet.Steer(Float.NaN, 0)),
            Wire.encode(new Packet.Steer(0, 1000)),
            Wire.encode(new Packet.Refusal("Go away.")),
            ByteBuffer.allocate(2000).put(0, Wire.encode(new Packet.Goodbye()).get()));

    @Test
    void eachBadPacketIsReportedAndTheGameGoesExactlyAsWithoutIt() {
        try (Match clean = new Match(1, 2);
                Match troubled = new Match(1, 2)) {
            Match.Peer quiet = clean.seatPeer(0);
            Match.Peer faulty = troubled.seatPeer(0);
            clean.addBot(0);
            Match.Bot bot = troubled.addBot(0);

            clean.play(TICKS);
            for (int tick = 0; tick < TICKS; tick++) {
                // It arrives before the good packet of the same tick.
                faulty.send(troubled.address, BAD.get(tick % BAD.size()));
                troubled.play(1);
            }

            assertThat(faulty.heard).isEqualTo(quiet.heard);
            assertThat(bot.client().me.score).isGreaterThan(0);
            assertThat(troubled.errors).hasSize(TICKS);
            troubled.errors.forEach(error -> assertThat(error).isInstanceOf(BadPacketException.class));
        }
    }

    @Test
    void aFloodFromOneSenderShutsNobodyElseOut() throws BadPacketException {
        try (Match match = new Match(1, 1)) {
            // Straight to the server: a socket would drop most of these before they could do harm.
            Datagram junk = new Datagram(match.address, BAD.get(1));
            for (int i = 0; i < 100_000; i++) {
                match.server.accept(junk);
            }
            Match.Peer peer = match.seatPeer(0);

            match.play(1);
            match.server.accept(junk);
            match.play(1);

            assertThat(peer.field().tick).isEqualTo(2);
            assertThat(match.errors).hasSize(64 + 1);
        }
    }

    @Test
    void aClientListensOnlyToItsServer() {
        try (Match match = new Match(1, 1)) {
            Match.Bot bot = match.addBot(0);
            match.play(3);

            match.addPeer().send(bot.port().address(), Wire.encode(new Packet.Refusal("Go away.")));
            bot.dispatcher().frame(0);

            assertThat(bot.dispatcher().inState(Status.Playing.class)).isTrue();
            assertThat(match.errors).hasSize(1);
        }
    }

    @Test
    void damagedBytesDecodeOrAreRefusedButNeverThrowAnythingElse() {
        Field field = new Field();
        field.players.add(new Player(1));
        List<Packet> packets =
                List.of(new Packet.Hello(1, "abc"), new Packet.Steer(1, 0), new Packet.Snapshot(1, field));
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 10_000; i++) {
            ByteBuffer bytes = Wire.encode(packets.get(i % packets.size()));
            bytes.put(random.nextInt(bytes.limit()), (byte) random.nextInt());
            try {
                assertThat(Wire.encode(Wire.decode(bytes)).limit()).isEqualTo(bytes.limit());
            } catch (BadPacketException e) {
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(1000);
    }
}
