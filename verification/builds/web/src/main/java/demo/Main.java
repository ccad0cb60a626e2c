package demo;

import demo.game.Game;
import demo.saving.SavedGame;

/** Plays both games, on the JVM or under TeaVM. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.out.println(Game.play());
        System.out.println(SavedGame.play());
    }
}
