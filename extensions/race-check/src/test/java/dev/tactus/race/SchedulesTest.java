package dev.tactus.race;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.ForEach;
import dev.tactus.Overlapped;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.Shared;
import dev.tactus.phases.Draw;
import dev.tactus.phases.Startup;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.Tasks;
import dev.tactus.runtime.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Phaser;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The units of generated dispatchers. */
class SchedulesTest {
    private static final Workers WORKERS = Loops.WORKERS;

    static final class Car {
        float x;
        float fuel;
    }

    private static List<Car> cars() {
        return Stream.generate(Car::new).limit(4).toList();
    }

    private static void play(Dispatcher dispatcher) {
        try (dispatcher) {
            for (int frame = 0; frame < 3; frame++) {
                dispatcher.frame(0.1);
            }
        }
    }

    private static String raceIn(Dispatcher dispatcher) {
        return assertThrows(DataRaceError.class, () -> play(dispatcher)).getMessage();
    }

    @Schedule
    record Traffic(Workers workers, List<Car> cars, Consumer<Car> driver) {
        @Parallel
        static void drive(@ForEach Car car, Consumer<Car> driver) {
            driver.accept(car);
        }
    }

    private static Dispatcher traffic(List<Car> cars, Consumer<Car> driver) {
        return new SchedulesTest_TrafficDispatcher(new Traffic(WORKERS, cars, driver));
    }

    @Test
    void anElementThatReadsItsNeighbourRaces() {
        List<Car> cars = cars();
        String report = raceIn(traffic(cars, car -> car.x = cars.get(0).x + 1));
        assertThat(report.replace(Loops.line(-1), "(here)")).isEqualTo("""
                [tactus:data-race] SchedulesTest.Traffic.drive depends on the order of its elements.
                    element 0 writes Car.x  (here)
                    element 1 reads  Car.x  (here)
                  Write to a second field, and copy it over in a @Synchronize system.""");
    }

    @Test
    void anElementThatChangesTheListOfElementsRaces() {
        List<Car> cars = new ArrayList<>(cars());
        Car first = cars.get(0);
        assertThat(raceIn(traffic(cars, car -> {
                    if (car == first) {
                        cars.add(new Car());
                    }
                })))
                .contains("element 0 writes Traffic.cars");
    }

    @Schedule
    record Survey(Workers workers, Iterable<Car> cursors, Car gauge, Consumer<Car> mechanic) {
        @Parallel
        static void service(Car gauge, Consumer<Car> mechanic) {
            mechanic.accept(gauge);
        }

        @Parallel
        static void read(@ForEach Car cursor, Car gauge) {
            gauge.fuel += cursor.x;
        }
    }

    private static Dispatcher survey(Car gauge, Consumer<Car> mechanic) {
        Car cursor = new Car();
        Iterable<Car> cursors = () -> Stream.of(1, 2, 3, 4)
                .map(x -> {
                    cursor.x = x;
                    return cursor;
                })
                .iterator();
        return new SchedulesTest_SurveyDispatcher(new Survey(WORKERS, cursors, gauge, mechanic));
    }

    @Test
    void aLoopOverAReusedCursorIsOneUnitSinceOneThreadRunsIt() {
        Car gauge = new Car();
        play(survey(gauge, car -> car.x++));
        assertThat(gauge.fuel).isEqualTo(30);
        assertThat(raceIn(survey(gauge, car -> car.fuel = 0)))
                .containsMatch("Survey.service +writes Car.fuel .*\n.*Survey.read +reads  Car.fuel");
    }

    @Schedule
    record Pair(Workers workers, Car car) {
        @Parallel
        static void refuel(Car car) {
            car.fuel = 1;
        }

        @Parallel
        static void drive(Car car) {
            car.x += car.fuel;
        }
    }

    @Test
    void twoSystemsOfASectionRace() {
        String report = raceIn(new SchedulesTest_PairDispatcher(new Pair(WORKERS, new Car())));
        assertThat(report).containsMatch("Pair.refuel +writes Car.fuel .*\n.*Pair.drive +reads  Car.fuel");
        assertThat(report).contains("@After");
    }

    record Crash(Car car) {}

    record Log(List<Object> entries) {}

    @Schedule
    record Reporting(Workers workers, List<Car> cars, Log log) {
        @Parallel
        static void crash(@ForEach Car car, Log log, Deferred deferred, Events<Crash> crashes) {
            deferred.add(() -> log.entries().add(car));
            crashes.post(new Crash(car));
        }

        @RunOn(Crash.class)
        static void note(Crash crash, Log log) {
            log.entries().add(crash);
        }
    }

    @Test
    void deferringAndPostingAreSafe() {
        Log log = new Log(new ArrayList<>());
        play(new SchedulesTest_ReportingDispatcher(new Reporting(WORKERS, cars(), log)));
        assertThat(log.entries().stream().filter(Car.class::isInstance).count()).isEqualTo(12);
        assertThat(log.entries().stream().anyMatch(Crash.class::isInstance)).isTrue();
    }

    /** Marked, or tasks would wait for the system that takes it. */
    @Shared
    record Painter(Runnable action) {}

    record Simulation(Consumer<Tasks> start, Runnable step) {}

    @Schedule
    record Overlapping(Workers workers, Painter painter, Simulation simulation) {
        @Phase(Startup.class)
        static void start(Simulation simulation, Tasks tasks) {
            simulation.start().accept(tasks);
        }

        @Phase(Draw.class)
        @Overlapped
        static void draw(Painter painter) {
            painter.action().run();
        }

        @Phase(Update.class)
        static void step(Simulation simulation) {
            simulation.step().run();
        }
    }

    private static Dispatcher overlapping(Runnable draw, Consumer<Tasks> start, Runnable step) {
        return new SchedulesTest_OverlappingDispatcher(
                new Overlapping(WORKERS, new Painter(draw), new Simulation(start, step)));
    }

    @Test
    void anOverlappedSystemRacesWithWhatRunsBeforeItsJoin() {
        Car car = new Car();
        String report = raceIn(overlapping(() -> car.fuel = car.x, tasks -> {}, () -> car.x++));
        assertThat(report).containsMatch("Overlapping.draw +reads  Car.x .*\n.*Overlapping.step +writes Car.x");
        assertThat(report).contains("snapshot");
    }

    @Test
    void loopsInsideAndBesideAnOverlappedSystemRaceWithEachOther() {
        float[] xs = new float[4];
        float[] drawn = new float[4];
        Runnable draw = () -> Loops.loop(i -> drawn[i] = xs[i]);
        assertThat(raceIn(overlapping(draw, tasks -> {}, () -> Loops.loop(i -> xs[i]++))))
                .containsMatch("index 0 of \\S+ +writes slot 0 of float");
    }

    @Test
    void aBlockingScriptRacesWithAnOverlappedSystem() {
        Car car = new Car();
        Consumer<Tasks> start = tasks -> tasks.blockingScript(Thread::new, waiter -> {
            for (int lap = 0; lap < 3; lap++) {
                waiter.waitFor(0.05);
                car.x++;
            }
        });
        assertThat(raceIn(overlapping(() -> car.fuel = car.x, start, () -> {}))).contains("writes Car.x");
    }

    @Test
    @SuppressWarnings("ThreadLocalUsage")
    void anOverlappedSystemKeepsItsThreadAndWhatIsBoundToIt() {
        ThreadLocal<Object> context = ThreadLocal.withInitial(Object::new);
        Set<Object> seen = ConcurrentHashMap.newKeySet();
        Car car = new Car();
        Runnable draw = () -> seen.addAll(List.of(Thread.currentThread(), context.get()));
        play(overlapping(draw, tasks -> {}, () -> car.x++));
        assertThat(seen).hasSize(2);
        assertThat(seen).containsNoneOf(Thread.currentThread(), context.get());
    }

    record Label(StringBuilder text) {}

    @Schedule
    record TwoScreens(Workers workers, Label label, Painter painter) {
        @Phase(Draw.class)
        @Overlapped
        static void first(Label label, Deferred deferred) {
            deferred.add(() -> label.text().append('a'));
        }

        @Phase(Draw.class)
        @Overlapped
        static void second(Painter painter) {
            painter.action().run();
        }
    }

    @Test
    void theChangesOfAnOverlappedSystemComeAfterEveryOther() {
        Label label = new Label(new StringBuilder());
        Painter reader = new Painter(() -> assertThat(label.text().length()).isLessThan(3));
        play(new SchedulesTest_TwoScreensDispatcher(new TwoScreens(WORKERS, label, reader)));
        assertThat(label.text().toString()).isEqualTo("aaa");
    }

    record Room(Dispatcher dispatcher) {}

    @Schedule
    record Server(Workers workers, List<Room> rooms) {
        @Parallel
        static void tick(@ForEach Room room) {
            room.dispatcher().frame(0.1);
        }
    }

    private static Dispatcher server(List<Car> first, List<Car> second) {
        List<Room> rooms = Stream.of(first, second)
                .map(cars -> new Room(traffic(cars, car -> car.x++)))
                .toList();
        return new SchedulesTest_ServerDispatcher(new Server(WORKERS, rooms));
    }

    @Test
    void nestedDispatchersRaceOnlyOnWhatTheyShare() {
        List<Car> cars = cars();
        play(server(cars, cars()));
        assertThat(cars.get(3).x).isEqualTo(3f);
        assertThat(raceIn(server(cars, List.of(new Car(), cars.get(3)))))
                .containsMatch("Server.tick depends.*\n    element 0 writes Car.x .*\n    element 1 reads  Car.x");
    }

    @Test
    void eachDrivingThreadIsCheckedByItself() throws Exception {
        // Each element waits for its counterpart, so the two sections are open at once.
        Phaser inStep = new Phaser(2);
        List<Car> safe = cars();
        List<Car> racing = cars();
        ExecutorService other = Executors.newSingleThreadExecutor();
        try (Dispatcher good = traffic(safe, car -> car.x += inStep.arriveAndAwaitAdvance());
                Dispatcher bad = traffic(racing, car -> racing.get(0).fuel += inStep.arriveAndAwaitAdvance())) {
            Future<?> passes = other.submit(() -> good.frame(0.1));
            assertThat(assertThrows(DataRaceError.class, () -> bad.frame(0.1)))
                    .hasMessageThat()
                    .contains("Car.fuel");
            passes.get();
            assertThat(safe.get(3).x).isEqualTo(4f);
        } finally {
            other.shutdownNow();
        }
    }
}
