package dev.tactus.runtime.internal.saves;

import dev.tactus.runtime.Population;
import dev.tactus.runtime.internal.Resource;
import dev.tactus.runtime.internal.levels.PopulationLoop;
import dev.tactus.runtime.internal.levels.SavedPopulation;
import dev.tactus.runtime.internal.persistence.SavedTypes;
import dev.tactus.runtime.internal.persistence.Stateful;
import dev.tactus.runtime.internal.time.Clocks;
import dev.tactus.runtime.save.Saveable;
import java.io.IOException;
import java.util.List;
import java.util.Objects;

/** One kind of state of one part, as a save holds it. */
abstract class SavedPart {
    /**
     * The stages of a restore. The first may give an engine its systems, codecs look up what the first three have
     * restored, and timers read the clocks.
     */
    enum Stage {
        SAVEABLES,
        SWITCHES,
        HOSTED,
        CLOCKS,
        REST
    }

    final Stage stage;

    SavedPart(Stage stage) {
        this.stage = stage;
    }

    abstract void save(Output out) throws IOException;

    abstract void restore(PartInput in) throws IOException;

    /** Only the dispatcher's own state has a beginning to go back to. */
    void reset(SavedTypes types) {}

    /** Takes the place of {@link #restore} if the save lacks this part. */
    void restoreAbsent(PartInput in) {}

    static SavedPart of(Stateful state) {
        return new SavedPart(Stage.REST) {
            @Override
            void save(Output out) {
                state.save(out);
            }

            @Override
            void restore(PartInput in) {
                state.restore(in);
            }

            @Override
            void reset(SavedTypes types) {
                state.reset(types);
            }
        };
    }

    static SavedPart of(Clocks clocks) {
        return new SavedPart(Stage.CLOCKS) {
            @Override
            void save(Output out) {
                clocks.save(out);
            }

            @Override
            void restore(PartInput in) {
                clocks.restore(in);
            }
        };
    }

    static SavedPart of(Resource<? extends Saveable> source) {
        return new SavedPart(Stage.SAVEABLES) {
            @Override
            void save(Output out) throws IOException {
                present(source).save(out.data);
            }

            @Override
            void restore(PartInput in) throws IOException {
                present(source).restore(in.data);
            }
        };
    }

    static SavedPart of(String name, Resource<? extends Population<?>> source, List<PopulationLoop<?>> loops) {
        return new SavedPart(Stage.REST) {
            @Override
            void save(Output out) {
                SavedPopulation.write(present(source), out, loops);
            }

            @Override
            void restore(PartInput in) {
                if (!SavedPopulation.read(present(source), in, loops)) {
                    in.noteUnmatched(name);
                }
            }
        };
    }

    private static <T> T present(Resource<? extends T> source) {
        return Objects.requireNonNull(source.get(), "The resource is null, and a save is restored in place.");
    }
}
