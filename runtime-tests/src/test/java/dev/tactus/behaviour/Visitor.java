package dev.tactus.behaviour;

import dev.tactus.Budget;
import dev.tactus.ForEach;
import dev.tactus.Phase;
import dev.tactus.Schedule;
import dev.tactus.phases.UserInput;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Population;
import java.util.StringJoiner;
import java.util.function.ObjDoubleConsumer;

/** A game of one serial {@code @ForEach} system on the real clock, whose population and body a test swaps. */
public final class Visitor<T> implements AutoCloseable {
    @Schedule(Game.class)
    static final class Game {
        Population<?> population;
        ObjDoubleConsumer<Object> body;

        @Phase(UserInput.class)
        void visit(@ForEach Object member, double dt) {
            body.accept(member, dt);
        }
    }

    public static final int BUDGET = 5;

    @Schedule(Budgeted.class)
    static final class Budgeted {
        Population<?> population;
        ObjDoubleConsumer<Object> body;

        @Phase(UserInput.class)
        @Budget(members = BUDGET)
        void visit(@ForEach Object member, double dt) {
            body.accept(member, dt);
        }
    }

    private final Game game = new Game();
    private final Budgeted budgeted = new Budgeted();
    private Dispatcher dispatcher = new Visitor_GameDispatcher(game);

    /** The same with a budget of {@link #BUDGET} members. */
    public static <T> Visitor<T> budgeted() {
        Visitor<T> visitor = new Visitor<>();
        visitor.dispatcher = new Visitor_BudgetedDispatcher(visitor.budgeted);
        return visitor;
    }

    @SuppressWarnings("unchecked") // The body sees only the members of this population.
    public void pass(Population<T> population, double dt, ObjDoubleConsumer<T> body) {
        game.population = population;
        game.body = (ObjDoubleConsumer<Object>) body;
        budgeted.population = population;
        budgeted.body = game.body;
        dispatcher.frame(dt);
    }

    /** Makes a pass, and returns a text like {@code "a 0.5, b 18.0"}. */
    public String pass(Population<T> population, double dt) {
        StringJoiner seen = new StringJoiner(", ");
        pass(population, dt, (member, owed) -> seen.add(member + " " + owed));
        return seen.toString();
    }

    @Override
    public void close() {
        dispatcher.close();
    }
}
