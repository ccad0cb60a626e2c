package demo;

import dev.tactus.ForEach;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.Schedule;
import dev.tactus.phases.Draw;
import dev.tactus.phases.Update;
import java.util.List;

/** A game with one race, on {@code moves}, which its build tells the race check to ignore. */
@Schedule
public final class Flock {
    static int moves;

    final List<Boid> boids = List.of(new Boid(0), new Boid(1), new Boid(2));

    static final class Boid {
        int x;

        Boid(int x) {
            this.x = x;
        }
    }

    @Phase(Update.class)
    @Parallel
    static void steer(@ForEach Boid boid) {
        boid.x++;
        moves++;
    }

    @Phase(Draw.class)
    static void draw() {}

    static List<Integer> play() {
        Flock flock = new Flock();
        try (FlockDispatcher game = new FlockDispatcher(flock)) {
            game.frame(0.1);
        }
        return flock.boids.stream().map(boid -> boid.x).toList();
    }

    public static void main(String[] args) {
        System.out.println(play());
    }
}
