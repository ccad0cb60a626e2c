package dev.tactus.benchmarks.contenders;

import dev.tactus.benchmarks.suite.Turns;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The frames of up to six games, which take the subclass's {@link Turns}. */
@State(Scope.Thread)
public abstract class Games {
    private Updatable[] games;
    private Updatable game;
    private int turn = -1;
    private float dt = Frames.FIRST_DT;

    protected abstract Updatable build(String contender);

    @Setup
    public void buildAll() {
        games = Arrays.stream(getClass().getAnnotation(Turns.class).value())
                .map(this::build)
                .toArray(Updatable[]::new);
    }

    @Setup(Level.Iteration)
    public void nextTurn() {
        turn = (turn + 1) % games.length;
        game = games[turn];
    }

    /** Each game has a call of its own, so that the JIT sees one class there, as it would in that game's loop. */
    @Benchmark
    public void frame() {
        dt = Frames.after(dt);
        switch (turn) {
            case 0 -> game.update(dt);
            case 1 -> game.update(dt);
            case 2 -> game.update(dt);
            case 3 -> game.update(dt);
            case 4 -> game.update(dt);
            case 5 -> game.update(dt);
            default -> throw new IllegalStateException("Add a case for each further contender.");
        }
    }
}
