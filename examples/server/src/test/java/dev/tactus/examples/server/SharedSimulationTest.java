package dev.tactus.examples.server;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.tactus.ErrorPolicy;
import dev.tactus.Rate;
import dev.tactus.Schedule;
import dev.tactus.examples.server.client.Client;
import dev.tactus.examples.server.client.Downlink;
import dev.tactus.examples.server.client.Status;
import dev.tactus.examples.server.client.Uplink;
import dev.tactus.examples.server.net.BadPacketException;
import dev.tactus.examples.server.net.Datagram;
import dev.tactus.examples.server.net.Link;
import dev.tactus.examples.server.net.Packet;
import dev.tactus.examples.server.net.Wire;
import dev.tactus.examples.server.rules.Field;
import dev.tactus.examples.server.rules.Player;
import dev.tactus.examples.server.rules.Rules;
import dev.tactus.examples.server.rules.Scoring;
import dev.tactus.examples.server.rules.Tick;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SharedSimulationTest {
    private final Match match = new Match(2, 2);

    @AfterEach
    void close() {
        match.close();
        assertThat(match.errors).isEmpty();
    }

    @Test
    void clientsJoinTheirOwnRoomsAndCollectCoins() {
        Match.Bot first = match.addBot(0);
        Match.Bot second = match.addBot(0);
        Match.Bot alone = match.addBot(1);

        match.play(300);

        assertThat(first.client().field.players).hasSize(2);
        assertThat(alone.client().field.players).hasSize(1);
        assertThat(first.client().me.id).isNotEqualTo(second.client().me.id);
        assertThat(first.client().me.score + second.client().me.score).isGreaterThan(5);
        assertThat(alone.client().me.score).isGreaterThan(5);
    }

    @Test
    void theClientPredictsEachTickBitForBit() throws BadPacketException {
        Match.Bot bot = match.addBot(0);
        Match.Peer watcher = match.seatPeer(0);
        match.play(1);

        for (int tick = 0; tick < 100; tick++) {
            // The client has run this tick from the last snapshot, and has yet to read the server's result.
            match.play(1);

            assertWithMessage("tick %s", tick).that(bytesOf(bot.client().field)).isEqualTo(bytesOf(watcher.field()));
        }
        assertThat(watcher.field().coinsTaken).isGreaterThan(1);
    }

    private static ByteBuffer bytesOf(Field field) {
        return Wire.encode(new Packet.Snapshot(0, field));
    }

    @Schedule(
            value = {Downlink.class, Rules.class, Uplink.class},
            rates = @Rate(of = Tick.class, hz = 30),
            onError = ErrorPolicy.CONTINUE)
    static final class OtherRate extends Client {
        OtherRate(Link link, SocketAddress server) {
            super(link, server, 0);
        }
    }

    @Test
    void aClientWithAnotherTickRateIsRefused() {
        Loopback.Port port = match.network.open();
        OtherRate client = new OtherRate(port, match.address);
        var dispatcher = new SharedSimulationTest_OtherRateDispatcher(client);
        port.listen(dispatcher::post);
        match.drive(dispatcher);

        match.play(3);

        assertThat(dispatcher.inState(Status.Refused.class)).isTrue();
        assertThat(client.refusal).contains("Update the game");
    }

    @Schedule(
            value = {Downlink.class, Rules.class, Uplink.class},
            exclude = Scoring.class,
            onError = ErrorPolicy.CONTINUE)
    static final class OtherRules extends Client {
        OtherRules(Link link, SocketAddress server) {
            super(link, server, 0);
        }
    }

    @Test
    void aClientThatLacksASharedSystemIsRefused() {
        Loopback.Port port = match.network.open();
        var dispatcher = new SharedSimulationTest_OtherRulesDispatcher(new OtherRules(port, match.address));
        port.listen(dispatcher::post);
        match.drive(dispatcher);

        match.play(3);

        assertThat(dispatcher.inState(Status.Refused.class)).isTrue();
    }

    @Test
    void aSnapshotThatWasOvertakenIsIgnored() {
        Match.Bot bot = match.addBot(0);
        match.play(10);
        Field old = new Field();
        old.tick = 3;
        old.players.add(new Player(1));

        bot.dispatcher().post(new Datagram(match.address, Wire.encode(new Packet.Snapshot(1, old))));
        bot.dispatcher().frame(0);

        assertThat(bot.client().field.tick).isEqualTo(10);
    }
}
