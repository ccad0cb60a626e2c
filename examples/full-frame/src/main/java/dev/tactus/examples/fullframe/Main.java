package dev.tactus.examples.fullframe;

import dev.tactus.runtime.Dispatcher;
import java.util.List;

/** Plays six frames at 50 Hz, two of them paused, and prints their trace. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        play().forEach(System.out::println);
    }

    static List<String> play() {
        Client client = new Client();
        try (ClientDispatcher game = new ClientDispatcher(client)) {
            client.gamepad().stick = 1;
            // In a real game, the network's thread makes this call.
            game.post(new BombDropped(0.04));
            frames(2, game, client);
            game.clock().pause();
            frames(2, game, client);
            game.clock().resume();
            frames(2, game, client);
        }
        return client.trace().lines();
    }

    private static void frames(int count, Dispatcher game, Client client) {
        for (int i = 0; i < count; i++) {
            client.trace()
                    .heading(
                            "Frame " + (game.time().frame() + 1) + (game.clock().isPaused() ? ", paused" : ""));
            game.frame(1.0 / 50);
            // Drawing has been joined by now, so the screen is safe to read.
            client.trace().note("Draw (joined)", client.screen().picture);
        }
    }
}
