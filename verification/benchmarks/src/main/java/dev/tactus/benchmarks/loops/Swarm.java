package dev.tactus.benchmarks.loops;

import com.badlogic.gdx.utils.Array;
import dev.tactus.ForEach;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.Schedule;
import dev.tactus.benchmarks.contenders.Partner;
import dev.tactus.benchmarks.suite.Comparison;
import dev.tactus.benchmarks.suite.Comparison.Tempo;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;
import dev.tactus.runtime.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The same 100,000 particles in an array, a list, libGDX's {@code Array} and a population at {@code HIGH}. */
public final class Swarm implements AutoCloseable {
    private static final int SIZE = 100_000;
    private static final float DT = 1f / 60;

    /** A prime, so that the changes are scattered over all members. */
    private static final int STRIDE = 7919;

    @Schedule(SerialArray.class)
    @SuppressWarnings("ArrayRecordComponent") // The loop over an array is what is measured.
    record SerialArray(Particle[] particles) {
        @Phase(Update.class)
        static void move(@ForEach Particle particle, float dt) {
            particle.move(dt);
        }
    }

    @Schedule(SerialList.class)
    record SerialList(List<Particle> particles) {
        @Phase(Update.class)
        static void move(@ForEach Particle particle, float dt) {
            particle.move(dt);
        }
    }

    @Schedule(SerialGdxArray.class)
    record SerialGdxArray(Array<Particle> particles) {
        @Phase(Update.class)
        static void move(@ForEach Particle particle, float dt) {
            particle.move(dt);
        }
    }

    @Schedule(SerialUnordered.class)
    record SerialUnordered(Array<Particle> particles) {
        @Phase(Update.class)
        static void move(@ForEach Particle particle, float dt) {
            particle.move(dt);
        }
    }

    @Schedule(SerialPopulation.class)
    record SerialPopulation(Population<Particle> particles) {
        @Phase(Update.class)
        static void move(@ForEach Particle particle, float dt) {
            particle.move(dt);
        }
    }

    @Schedule(ParallelArray.class)
    @SuppressWarnings("ArrayRecordComponent") // The loop over an array is what is measured.
    record ParallelArray(Particle[] particles, Workers workers) {
        @Phase(Update.class)
        @Parallel
        static void move(@ForEach Particle particle, float dt) {
            particle.move(dt);
        }
    }

    @Schedule(ParallelList.class)
    record ParallelList(List<Particle> particles, Workers workers) {
        @Phase(Update.class)
        @Parallel
        static void move(@ForEach Particle particle, float dt) {
            particle.move(dt);
        }
    }

    @Schedule(ParallelPopulation.class)
    record ParallelPopulation(Population<Particle> particles, Workers workers) {
        @Phase(Update.class)
        @Parallel
        static void move(@ForEach Particle particle, float dt) {
            particle.move(dt);
        }
    }

    final Particle[] array = Particle.many(SIZE);
    private final List<Particle> list = new ArrayList<>(Arrays.asList(array));
    private final Array<Particle> gdxArray = new Array<>(array);
    private final Population<Particle> population = new Population<>();
    private final Population<Particle> changing = new Population<>();
    private final Workers workers = Workers.of(2);
    private final Partner partner = new Partner(() -> move(SIZE / 2, SIZE));
    private final Dispatcher serialArray = new Swarm_SerialArrayDispatcher(new SerialArray(array));
    private final Dispatcher serialList = new Swarm_SerialListDispatcher(new SerialList(list));
    private final Dispatcher serialGdxArray = new Swarm_SerialGdxArrayDispatcher(new SerialGdxArray(gdxArray));
    private final Dispatcher serialUnordered =
            new Swarm_SerialUnorderedDispatcher(new SerialUnordered(new Array<>(false, array, 0, SIZE)));
    private final Dispatcher serialPopulation = new Swarm_SerialPopulationDispatcher(new SerialPopulation(population));
    private final Dispatcher serialChanging = new Swarm_SerialPopulationDispatcher(new SerialPopulation(changing));
    private final Dispatcher parallelArray = new Swarm_ParallelArrayDispatcher(new ParallelArray(array, workers));
    private final Dispatcher parallelList = new Swarm_ParallelListDispatcher(new ParallelList(list, workers));
    private final Dispatcher parallelPopulation =
            new Swarm_ParallelPopulationDispatcher(new ParallelPopulation(population, workers));
    private int changed;

    private Swarm() {
        population.addSpread(list, ProcessingLevel.HIGH);
        changing.addSpread(list, ProcessingLevel.HIGH);
    }

    public static Comparison<Swarm> serial() {
        return Comparison.of("100000 particles, serial", Tempo.HOT, Swarm::new)
                .with("plain loop", swarm -> swarm.move(0, SIZE))
                .with("Tactus, array", swarm -> swarm.serialArray.frame(DT))
                .with("Tactus, list", swarm -> swarm.serialList.frame(DT))
                .with("Tactus, population", swarm -> swarm.serialPopulation.frame(DT))
                .with("Tactus, changing population", Swarm::replaceOneAndMove);
    }

    public static Comparison<Swarm> inGdxArray() {
        return Comparison.of("100000 particles in libGDX's Array", Tempo.HOT, Swarm::new)
                .with("plain loop", Swarm::moveGdxArray)
                .with("Tactus", swarm -> swarm.serialGdxArray.frame(DT))
                .with("Tactus, unordered", swarm -> swarm.serialUnordered.frame(DT));
    }

    public static Comparison<Swarm> parallel() {
        return Comparison.of("100000 particles, parallel", Tempo.HOT, Swarm::new)
                .with("plain loop", swarm -> swarm.move(0, SIZE))
                .with("two plain threads", Swarm::twoPlainThreads, swarm -> swarm.partner.dismiss())
                .with("Tactus, array", swarm -> swarm.parallelArray.frame(DT))
                .with("Tactus, list", swarm -> swarm.parallelList.frame(DT))
                .with("Tactus, population", swarm -> swarm.parallelPopulation.frame(DT))
                .with("parallel stream", swarm -> swarm.list.parallelStream().forEach(particle -> particle.move(DT)));
    }

    private void move(int from, int to) {
        for (int i = from; i < to; i++) {
            array[i].move(DT);
        }
    }

    private void moveGdxArray() {
        for (int i = 0; i < gdxArray.size; i++) {
            gdxArray.get(i).move(DT);
        }
    }

    private void replaceOneAndMove() {
        changing.remove(array[changed]);
        changing.add(array[changed], ProcessingLevel.HIGH);
        changed = (changed + STRIDE) % SIZE;
        serialChanging.frame(DT);
    }

    private void twoPlainThreads() {
        partner.begin();
        move(0, SIZE / 2);
        partner.await();
    }

    @Override
    public void close() {
        partner.dismiss();
        workers.close();
    }
}
