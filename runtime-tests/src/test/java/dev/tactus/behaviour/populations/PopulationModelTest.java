package dev.tactus.behaviour.populations;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.behaviour.Visitor;
import dev.tactus.behaviour.populations.NaivePopulation.Member;
import dev.tactus.behaviour.populations.NaivePopulation.Visit;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

final class PopulationModelTest {
    private static final double TICKS_PER_SECOND = 705_600_000;
    private static final int SYSTEMS = 4;
    private static final int BUDGETED = 3;
    private static final double[] FRAMES = {0, 1.0 / 240, 1.0 / 60, 0.25, 1, 1, 3, 18, 500};
    private static final ProcessingLevel[] LEVELS = {
        ProcessingLevel.HIGH,
        ProcessingLevel.HIGH,
        ProcessingLevel.MEDIUM,
        ProcessingLevel.LOW,
        ProcessingLevel.OFF,
        ProcessingLevel.every(0.5),
        ProcessingLevel.every(5)
    };

    @ParameterizedTest
    @MethodSource("seeds")
    void agreesWithAModelThatScansEveryMember(int seed) {
        Random random = new Random(seed * 7919L);
        new Trial(random, 1 + random.nextInt(seed % 3 == 0 ? 12 : 400)).run();
    }

    static IntStream seeds() {
        return IntStream.range(0, 60);
    }

    private static final class Trial {
        private final Population<Object> population = new Population<>();
        private final NaivePopulation model = new NaivePopulation(SYSTEMS);
        private final List<Visitor<Object>> systems =
                List.of(new Visitor<>(), new Visitor<>(), new Visitor<>(), Visitor.budgeted());
        private final boolean[] inPass = new boolean[SYSTEMS];
        private final Integer[] ids;
        private final Random random;
        private final boolean withOwners;
        private final boolean mostlyHigh;

        Trial(Random random, int crowd) {
            this.random = random;
            this.withOwners = random.nextInt(4) > 0;
            this.mostlyHigh = random.nextInt(3) == 0;
            this.ids = new Integer[crowd];
            Arrays.setAll(ids, i -> i);
        }

        void run() {
            for (int i = 0; i < ids.length; i++) {
                add();
            }
            for (int frame = 0; frame < 150; frame++) {
                for (int changes = random.nextInt(3) * random.nextInt(15); changes > 0; changes--) {
                    change();
                }
                pass(0);
                // The second system starts late and is often paused, and the third takes several steps a frame.
                if (frame > 30 && frame / 10 % 2 == 0) {
                    pass(1);
                }
                for (int steps = random.nextInt(3); steps > 0; steps--) {
                    pass(2);
                }
                pass(BUDGETED);
                checkReports();
            }
        }

        private void pass(int system) {
            double dt = FRAMES[random.nextInt(FRAMES.length)];
            ArrayDeque<Visit> expected = new ArrayDeque<>(
                    model.pass(system, ticks(dt), system == BUDGETED ? Visitor.BUDGET : Integer.MAX_VALUE));
            int unrest = random.nextInt(4) == 0 ? 4 : 400;
            inPass[system] = true;
            try {
                systems.get(system).pass(population, dt, (id, owed) -> {
                    while (!expected.isEmpty() && expected.peek().member().removed) {
                        expected.remove();
                    }
                    Visit visit = expected.remove();
                    assertThat(id).isSameInstanceAs(ids[visit.member().id]);
                    assertThat(owed).isEqualTo(visit.dt() / TICKS_PER_SECOND);
                    disturb(unrest);
                });
                expected.removeIf(visit -> visit.member().removed);
                assertThat(expected).isEmpty();
            } catch (ArithmeticException e) {
                expected.forEach(visit -> model.miss(system, visit));
            }
            inPass[system] = false;
        }

        /** What a system may do in the middle of its pass: change things, fire an event that has a pass, or throw. */
        private void disturb(int unrest) {
            if (random.nextInt(unrest) == 0) {
                change();
                int other = random.nextInt(100);
                if (other < SYSTEMS && !inPass[other]) {
                    pass(other);
                } else if (other > 96) {
                    throw new ArithmeticException();
                }
            }
        }

        private ProcessingLevel level() {
            return mostlyHigh && random.nextInt(50) > 0 ? ProcessingLevel.HIGH : LEVELS[random.nextInt(LEVELS.length)];
        }

        private void add() {
            Integer id = ids[random.nextInt(ids.length)];
            ProcessingLevel level = level();
            if (model.members.stream().anyMatch(member -> member.id == id)) {
                assertThrows(IllegalArgumentException.class, () -> population.add(id, level));
            } else if (random.nextBoolean()) {
                population.add(id, level);
                model.add(id, ticks(level.seconds()), ticks(level.seconds()));
            } else {
                double delay = random.nextInt(40) / 4.0;
                population.add(id, level, delay);
                model.add(id, ticks(level.seconds()), ticks(delay));
            }
        }

        private void change() {
            int kind = random.nextInt(withOwners ? 13 : 10);
            if (kind < 4 || model.members.isEmpty()) {
                add();
                return;
            }
            Member member = model.members.get(random.nextInt(model.members.size()));
            Member other = model.members.get(random.nextInt(model.members.size()));
            Integer id = ids[member.id];
            if (kind < 6) {
                population.remove(id);
                model.remove(member);
            } else if (kind < 8) {
                ProcessingLevel level = level();
                population.setLevel(id, level);
                model.setLevel(member, ticks(level.seconds()));
            } else if (kind < 10) {
                population.wake(id);
                model.wake(member);
            } else if (kind == 10) {
                population.detach(id);
                model.setOwner(member, null);
            } else if (member.holds(other)) {
                assertThrows(IllegalArgumentException.class, () -> population.attach(id, ids[other.id]));
            } else {
                population.attach(id, ids[other.id]);
                model.setOwner(member, other);
            }
        }

        private void checkReports() {
            assertThat(population.members())
                    .isEqualTo(model.members.stream().map(member -> member.id).toList());
            int passes = 1 + random.nextInt(2);
            assertThat(population.keptAwake(passes))
                    .isEqualTo(model.members.stream()
                            .filter(member -> Arrays.stream(member.timers).anyMatch(timer -> timer.streak >= passes))
                            .map(member -> member.id)
                            .toList());
            Map<Long, Long> counts = new HashMap<>();
            population.countsByLevel().forEach((level, count) -> counts.put(ticks(level.seconds()), (long) count));
            assertThat(counts)
                    .isEqualTo(model.members.stream()
                            .collect(Collectors.groupingBy(member -> member.root().interval, Collectors.counting())));
        }

        private static long ticks(double seconds) {
            return Math.round(seconds * TICKS_PER_SECOND);
        }
    }
}
