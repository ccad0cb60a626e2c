package dev.tactus.benchmarks.saves;

import dev.tactus.ForEach;
import dev.tactus.Phase;
import dev.tactus.Schedule;
import dev.tactus.benchmarks.suite.Comparison;
import dev.tactus.benchmarks.suite.Comparison.Tempo;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;
import dev.tactus.runtime.save.SaveCodec;
import dev.tactus.runtime.save.SaveableDispatcher;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

/** Two populations, one ten times the other, whose members are spread over an interval and saved as ids. */
public final class Crowds {
    private final SaveableDispatcher small = crowd(100_000);
    private final SaveableDispatcher large = crowd(1_000_000);

    record Actor(int id) {}

    record Ids(List<Actor> actors) implements SaveCodec<Actor> {
        @Override
        public void write(Actor actor, DataOutput out) throws IOException {
            out.writeInt(actor.id());
        }

        @Override
        public Actor read(DataInput in) throws IOException {
            return actors.get(in.readInt());
        }
    }

    @Schedule(value = Town.class, saveable = true, unsaved = Ids.class)
    record Town(Population<Actor> actors, Ids ids) {
        @Phase(Update.class)
        static void think(@ForEach Actor actor) {}
    }

    private Crowds() {}

    static SaveableDispatcher crowd(int size) {
        List<Actor> actors = IntStream.range(0, size).mapToObj(Actor::new).toList();
        Town town = new Town(new Population<>(), new Ids(actors));
        town.actors().addSpread(actors, ProcessingLevel.MEDIUM);
        SaveableDispatcher game = new Crowds_TownDispatcher(town);
        for (int frame = 0; frame < 100; frame++) {
            game.frame(0.25);
        }
        return game;
    }

    public static Comparison<Crowds> comparison() {
        return Comparison.of("saving and restoring a population", Tempo.HOT, Crowds::new)
                .with("100,000 members", crowds -> crowds.small.restore(crowds.small.save()))
                .with("1,000,000 members", crowds -> crowds.large.restore(crowds.large.save()));
    }
}
