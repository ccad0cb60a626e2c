package demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactus.After;
import dev.tactus.Every;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.Writes;
import dev.tactus.phases.Draw;
import dev.tactus.profiler.Trace;
import java.io.IOException;
import java.io.PrintWriter;

/** A schedule whose text would break a report that did not escape it. Its main method prints a trace. */
@Schedule(value = Game.class, instrument = true)
record Game(StringBuilder log) {
    /** Says "hello" &lt;/script&gt;&lt;img src=x&gt; and {@code </script><img src=y>}, with a back\slash. */
    @Phase(Draw.class)
    void end(@Writes StringBuilder log) {}

    @Every(frames = 1)
    void größe$() {}

    @After(method = "größe$")
    void subgraph() {}

    @RunOn(String.class)
    void node() {}

    public static void main(String[] args) throws IOException {
        GameDispatcher game = new GameDispatcher(new Game(new StringBuilder()));
        Trace trace = Trace.attach(game);
        game.frame(0.1);
        game.frame(0.1);
        trace.writeTo(new PrintWriter(System.out, true, UTF_8));
    }
}
