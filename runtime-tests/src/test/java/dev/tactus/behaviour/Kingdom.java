package dev.tactus.behaviour;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.ErrorPolicy.CONTINUE;
import static dev.tactus.ErrorPolicy.DISABLE;
import static dev.tactus.ErrorPolicy.PROPAGATE;

import dev.tactus.After;
import dev.tactus.ErrorPolicy;
import dev.tactus.Every;
import dev.tactus.ForEach;
import dev.tactus.InState;
import dev.tactus.OnEnter;
import dev.tactus.OnExit;
import dev.tactus.Overlapped;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.PhaseType;
import dev.tactus.Rate;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.Shared;
import dev.tactus.States;
import dev.tactus.Synchronize;
import dev.tactus.SystemBundle;
import dev.tactus.Toggle;
import dev.tactus.phases.DrawLastFrame;
import dev.tactus.phases.Last;
import dev.tactus.phases.Physics;
import dev.tactus.phases.PreSimulation;
import dev.tactus.phases.Send;
import dev.tactus.phases.Startup;
import dev.tactus.phases.Update;
import dev.tactus.phases.UserInput;
import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;
import dev.tactus.runtime.StateChange;
import dev.tactus.runtime.Workers;
import dev.tactus.runtime.save.SaveCodec;
import dev.tactus.runtime.save.Saveable;
import dev.tactus.runtime.save.SaveableDispatcher;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * A saveable game with every kind of part, whose chronicle depends on the order and timing of all that it does. The
 * save of format 1 was made of it, so neither its package, its names nor its rules may change.
 */
public final class Kingdom implements AutoCloseable {
    static final class Subject {
        final int id;
        long wealth;

        Subject(int id) {
            this.id = id;
        }
    }

    sealed interface News {
        int number();
    }

    record Rumour(int number) implements News {}

    record Decree(int number) implements News {}

    @States({Peace.class, War.class})
    interface Era {}

    interface Peace extends Era {}

    interface War extends Era {}

    @States({March.class, Siege.class})
    @InState(War.class)
    interface Campaign {}

    interface March extends Campaign {}

    interface Siege extends Campaign {}

    @Toggle
    @Every(frames = 3, offset = 1)
    @After(Update.class)
    interface Market extends PhaseType {}

    @Shared
    static final class Chronicle implements Saveable, SaveCodec<Subject> {
        final List<Subject> subjects =
                IntStream.range(0, 16).mapToObj(Subject::new).toList();
        long digest;

        void note(int what, double value) {
            digest =
                    (digest * 31 + what + Double.doubleToLongBits(value)) * 6364136223846793005L + 1442695040888963407L;
            digest ^= digest >>> 29;
        }

        /** Says yes once in so many times. */
        boolean chance(int times) {
            note(0, times);
            return Math.floorMod(digest, times) == 0;
        }

        void risk(int times) {
            if (chance(times)) {
                throw new ArithmeticException("a mishap");
            }
        }

        @Override
        public void save(DataOutput out) throws IOException {
            out.writeLong(digest);
            for (Subject subject : subjects) {
                out.writeLong(subject.wealth);
            }
        }

        @Override
        public void restore(DataInput in) throws IOException {
            digest = in.readLong();
            for (Subject subject : subjects) {
                subject.wealth = in.readLong();
            }
        }

        @Override
        public void write(Subject subject, DataOutput out) throws IOException {
            out.writeByte(subject.id);
        }

        @Override
        public Subject read(DataInput in) throws IOException {
            return subjects.get(in.readByte());
        }
    }

    static final class Herald implements SaveCodec<News> {
        @Override
        public void write(News news, DataOutput out) throws IOException {
            out.writeBoolean(news instanceof Decree);
            out.writeInt(news.number());
        }

        @Override
        public News read(DataInput in) throws IOException {
            return in.readBoolean() ? new Decree(in.readInt()) : new Rumour(in.readInt());
        }
    }

    static final class Smith implements Saveable {
        private int swords;

        @Toggle
        @Every(seconds = 0.3, offset = 0.1)
        void forge(Chronicle chronicle, FrameTime time) {
            chronicle.note(++swords, time.dt() + time.elapsed());
        }

        @Override
        public void save(DataOutput out) throws IOException {
            out.writeInt(swords);
        }

        @Override
        public void restore(DataInput in) throws IOException {
            swords = in.readInt();
        }
    }

    static final class Court {
        @Phase(Startup.class)
        static void found(Population<Subject> people, Chronicle chronicle) {
            people.addSpread(chronicle.subjects.subList(0, 10), ProcessingLevel.every(0.4));
            chronicle.note(1, 0);
        }

        @Phase(UserInput.class)
        static void listen(Chronicle chronicle, FrameTime time, Events<News> news) {
            chronicle.note((int) time.frame(), time.dt() + time.elapsed() + time.alpha());
            if (chronicle.chance(3)) {
                news.postAfter(Math.floorMod(chronicle.digest, 8) / 8.0, new Decree((int) chronicle.digest));
            }
        }

        @Phase(UserInput.class)
        @Every(seconds = 0.45, immediately = true)
        static void ring(Chronicle chronicle, double dt) {
            chronicle.note(2, dt);
        }

        @Phase(Physics.class)
        static void step(Chronicle chronicle, FrameTime time) {
            chronicle.note(3, time.elapsed());
            chronicle.risk(300);
        }

        @Phase(Market.class)
        static void trade(@ForEach Subject subject, Chronicle chronicle, FrameTime time) {
            chronicle.note(subject.id, time.dt() + time.elapsed() + subject.wealth);
            chronicle.risk(200);
        }

        @RunOn(News.class)
        static void hear(News news, Chronicle chronicle, double dt) {
            chronicle.note(news.number(), dt);
            chronicle.risk(100);
        }

        @RunOn(Rumour.class)
        @Every(seconds = 0.5)
        static void gossip(Rumour rumour, Chronicle chronicle, double dt) {
            chronicle.note(rumour.number(), dt);
        }

        @RunOn(News.class)
        @Phase(Market.class)
        static void haggle(News news, Chronicle chronicle) {
            chronicle.note(4, news.number());
            chronicle.risk(100);
        }

        @RunOn(Decree.class)
        @Phase(Last.class)
        @InState(War.class)
        static void obey(Decree decree, Chronicle chronicle) {
            chronicle.note(5, decree.number());
        }

        @OnEnter(Peace.class)
        static void rejoice(Chronicle chronicle) {
            chronicle.note(6, 0);
        }

        @OnEnter(War.class)
        static void muster(Chronicle chronicle, Events<News> news, Dispatcher game) {
            news.postAfter(0.3, new Rumour(7));
            game.resetTimer(Smith.class);
            chronicle.risk(5);
        }

        @OnExit(War.class)
        static void disband(Chronicle chronicle) {
            chronicle.risk(5);
        }

        @OnEnter(Siege.class)
        static void encircle(Chronicle chronicle, StateChange change) {
            chronicle.note(8, change.from() == null ? 0 : 1);
        }

        @InState(March.class)
        static void march(Chronicle chronicle, double dt) {
            chronicle.note(9, dt);
        }

        @Phase(Send.class)
        @Overlapped
        static void report(Chronicle chronicle, Deferred deferred, double dt) {
            deferred.add(() -> chronicle.note(10, dt));
        }
    }

    static final class Farms {
        @Phase(PreSimulation.class)
        @Parallel
        static void work(
                @ForEach Subject subject, double dt, Chronicle chronicle, Deferred deferred, Events<News> news) {
            subject.wealth = subject.wealth * 3 + Math.round(dt * 1000) + 1;
            deferred.add(() -> chronicle.note(subject.id, dt));
            if (subject.wealth % 7 == 0) {
                news.post(new Rumour(subject.id));
            }
        }

        @Phase(Last.class)
        @Synchronize
        static void harvest(Chronicle chronicle) {
            chronicle.note(11, 0);
        }
    }

    @SystemBundle({Era.class, Campaign.class, Market.class, Court.class, Smith.class, Farms.class})
    interface Realm {}

    @Schedule(value = Realm.class, saveable = true, rates = @Rate(of = Physics.class, hz = 30))
    record Propagating(Workers workers, Chronicle chronicle, Herald herald, Population<Subject> people) {}

    @Schedule(value = Realm.class, saveable = true, onError = CONTINUE, instrument = true, frame = DrawLastFrame.class)
    record Continuing(Workers workers, Chronicle chronicle, Herald herald, Population<Subject> people) {}

    @Schedule(value = Realm.class, saveable = true, onError = DISABLE, rates = @Rate(of = Physics.class, hz = 7))
    record Disabling(Workers workers, Chronicle chronicle, Herald herald, Population<Subject> people) {}

    private static final List<Class<?>> STATES = List.of(Peace.class, War.class, March.class, Siege.class);
    private static final List<ProcessingLevel> LEVELS =
            List.of(ProcessingLevel.HIGH, ProcessingLevel.every(0.15), ProcessingLevel.every(1), ProcessingLevel.OFF);

    public final SaveableDispatcher game;
    private final Chronicle chronicle = new Chronicle();
    private final Population<Subject> people = new Population<>();
    private final Consumer<News> fire;
    private final Consumer<News> post;

    public Kingdom(ErrorPolicy policy, Workers workers) {
        switch (policy) {
            case PROPAGATE -> {
                var made = new Kingdom_PropagatingDispatcher(new Propagating(workers, chronicle, new Herald(), people));
                game = made;
                fire = made::fire;
                post = made::post;
            }
            case CONTINUE -> {
                var made = new Kingdom_ContinuingDispatcher(new Continuing(workers, chronicle, new Herald(), people));
                game = made;
                fire = made::fire;
                post = made::post;
            }
            default -> {
                var made = new Kingdom_DisablingDispatcher(new Disabling(workers, chronicle, new Herald(), people));
                game = made;
                fire = made::fire;
                post = made::post;
            }
        }
        if (policy != PROPAGATE) {
            game.setErrorHandler((system, subject, e) -> {
                assertThat(e).isInstanceOf(ArithmeticException.class);
                chronicle.note(12, system.length());
            });
        }
    }

    /** Makes these calls of the run that a seed stands for, and returns what could be seen after each. */
    public List<String> play(long seed, int from, int to) {
        List<String> seen = new ArrayList<>();
        for (int step = from; step < to; step++) {
            Random random = new Random(new Random(seed).nextLong() + 1_000_003L * step * step + step);
            try {
                call(step == 0 ? 100 : random.nextInt(48), random);
            } catch (ArithmeticException mishap) {
                chronicle.note(13, 0);
            }
            seen.add(step + ": " + chronicle.digest + " " + game.droppedSteps(Physics.class) + " "
                    + STATES.stream().map(game::inState).toList() + " " + people.countsByLevel() + " "
                    + people.keptAwake(1).stream().map(subject -> subject.id).toList());
        }
        return seen;
    }

    /** Plays a while, and then makes sure that every kind of part holds something other than it began with. */
    public void fillEveryPart() {
        play(1, 0, 120);
        game.clock().resume();
        game.clock().setScale(1.5);
        game.clock().setMaxDelta(0.4);
        game.setInterval(Physics.class, 0.03);
        game.setEnabled(Market.class, true);
        game.setEnabled(Smith.class, false);
        game.setState(Siege.class);
        List<Subject> subjects = chronicle.subjects;
        subjects.stream()
                .filter(subject -> !people.contains(subject))
                .forEach(subject -> people.add(subject, LEVELS.get(2)));
        people.attach(subjects.get(15), subjects.get(0));
        game.frame(0.11);
        game.restartState(War.class);
        game.frame(0.07);
        fire.accept(new Decree(1));
        post.accept(new Rumour(2));
        people.wake(subjects.get(14));
        game.restartState(March.class);
        game.clock().pause();
    }

    private void call(int kind, Random random) {
        double dt = random.nextInt(20) == 0 ? 2 * random.nextDouble() : random.nextDouble() / 8;
        switch (kind) {
            case 0 -> game.clock().pause();
            case 1, 2, 3 -> game.clock().resume();
            case 4 -> game.clock().setScale(random.nextInt(5) / 2.0);
            case 5 -> game.clock().setMaxDelta(0.05 + random.nextDouble());
            case 6, 7 -> game.setState(STATES.get(random.nextInt(4)));
            case 8 -> game.restartState(STATES.get(random.nextInt(4)));
            case 9 -> game.setEnabled(random.nextBoolean() ? Market.class : Smith.class, random.nextInt(3) > 0);
            case 10 -> game.setInterval(random.nextBoolean() ? Physics.class : Smith.class, 0.02 + dt);
            case 11 -> game.resetTimer(random.nextBoolean() ? Physics.class : Market.class);
            case 12, 13 -> fire.accept(random.nextBoolean() ? new Rumour(kind) : new Decree(random.nextInt()));
            case 14, 15 -> post.accept(random.nextBoolean() ? new Rumour(kind) : new Decree(random.nextInt()));
            case 16 -> game.beginFrame(dt);
            case 17 -> game.run(random.nextBoolean() ? PreSimulation.class : Last.class);
            case 18, 19, 20, 21, 22, 23, 24 -> changePeople(random);
            default -> game.frame(dt);
        }
    }

    private void changePeople(Random random) {
        Subject subject = chronicle.subjects.get(random.nextInt(16));
        Subject owner = chronicle.subjects.get(random.nextInt(subject.id + 1));
        ProcessingLevel level = LEVELS.get(random.nextInt(4));
        if (!people.contains(subject)) {
            people.add(subject, level, random.nextDouble());
            return;
        }
        switch (random.nextInt(6)) {
            case 0 -> people.remove(subject);
            case 1 -> people.setLevel(subject, level);
            case 2, 3 -> people.wake(subject);
            default -> {
                if (owner.id < subject.id && people.contains(owner)) {
                    people.attach(subject, owner);
                } else {
                    people.detach(subject);
                }
            }
        }
    }

    @Override
    public void close() {
        game.close();
    }
}
