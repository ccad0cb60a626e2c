package dev.tactus.examples.server.rules;

import java.util.ArrayList;
import java.util.List;

/** The whole state of one game. With {@code get} and {@code size}, it is what {@code @ForEach Player} goes through. */
public final class Field {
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
}
