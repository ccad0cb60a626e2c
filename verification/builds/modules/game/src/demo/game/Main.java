package demo.game;

import demo.rules.Rules;
import dev.tactus.Schedule;
import dev.tactus.phases.Draw;

/** A client and a server that share one bundle. */
public final class Main {
    @Schedule(Rules.class)
    record Client(String side, String player) {}

    @Schedule(value = Rules.class, exclude = Draw.class)
    record Server(String side) {}

    private Main() {}

    public static void main(String[] args) {
        new Main_ClientDispatcher(new Client("client", "ada")).frame(1);
        new Main_ServerDispatcher(new Server("server")).frame(1);
    }
}
