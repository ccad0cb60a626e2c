package demo;

import dev.tactus.Every;
import dev.tactus.Phase;
import dev.tactus.Rate;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.phases.Physics;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Events;

/** A game with timers and events, and no tasks, sections or populations. */
@Schedule(rates = @Rate(of = Physics.class, hz = 10))
public final class Game {
    static final class Hit {}

    @Phase(Physics.class)
    void step() {
        System.out.println("step");
    }

    @Phase(Update.class)
    @Every(frames = 2)
    void shoot(Events<Hit> hits) {
        hits.fire(new Hit());
    }

    @RunOn(Hit.class)
    void hurt() {
        System.out.println("hurt");
    }

    public static void main(String[] args) {
        try (GameDispatcher game = new GameDispatcher(new Game())) {
            game.frame(0.1);
            game.frame(0.1);
            game.post(new Hit());
            game.frame(0.1);
        }
    }
}
