package dev.tactus.examples.server.rules;

import dev.tactus.runtime.save.Saveable;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The whole state of one game. With {@code get} and {@code size}, it is what {@code @ForEach Player} goes through. */
public final class Field implements Saveable {
    public static final int MAX_PLAYERS = 8;
    public static final float WIDTH = 20;

    public final List<Player> players = new ArrayList<>();
    public int tick;
    public int coinsTaken;

    public Player get(int index) {
        return players.get(index);
    }

    public int size() {
        return players.size();
    }

    /** The coin's place follows from the count, so a client can tell where the next one will be. */
    public float coinX() {
        return (coinsTaken * 7 + 10) % 17 + 2;
    }

    public float coinY() {
        return (coinsTaken * 11 + 6) % 13 + 4;
    }

    @Override
    public void save(DataOutput out) throws IOException {
        out.writeInt(tick);
        out.writeInt(coinsTaken);
        out.writeByte(players.size());
        for (Player player : players) {
            player.write(out);
        }
    }

    @Override
    public void restore(DataInput in) throws IOException {
        tick = in.readInt();
        coinsTaken = in.readInt();
        players.clear();
        for (int left = in.readUnsignedByte(); left > 0; left--) {
            players.add(Player.read(in));
        }
    }
}
