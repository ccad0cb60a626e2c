package dev.tactus.behaviour.saves;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.Budget;
import dev.tactus.Every;
import dev.tactus.ForEach;
import dev.tactus.Phase;
import dev.tactus.Schedule;
import dev.tactus.behaviour.Log;
import dev.tactus.behaviour.Visitor;
import dev.tactus.phases.UserInput;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;
import dev.tactus.runtime.save.SaveCodec;
import dev.tactus.runtime.save.SaveException;
import dev.tactus.runtime.save.SaveableDispatcher;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

final class PopulationSaveTest {
    private static final double[] FRAMES = {0, 0.0166f, 0.1 / 3, 0.25, 2};
    private static final List<ProcessingLevel> LEVELS =
            List.of(ProcessingLevel.HIGH, ProcessingLevel.HIGH, ProcessingLevel.OFF, ProcessingLevel.every(0.7));

    static final class Ids implements SaveCodec<Integer> {
        transient int mask = -1;

        @Override
        public void write(Integer id, DataOutput out) throws IOException {
            out.writeInt(id);
        }

        @Override
        public Integer read(DataInput in) throws IOException {
            return in.readInt() & mask;
        }
    }

    static final class Basic {
        @Phase(UserInput.class)
        static void visit(@ForEach Integer id, double dt, Log log) {
            log.add(id + " " + dt);
        }
    }

    static final class Extra {
        @Every(frames = 7)
        @Phase(UserInput.class)
        static void seldom(@ForEach Integer id, double dt, Log log) {
            log.add(id + " seldom " + dt);
        }

        @Budget(members = 3)
        @Phase(UserInput.class)
        static void few(@ForEach Integer id, double dt, Log log) {
            log.add(id + " few " + dt);
        }
    }

    @Schedule(
            value = {Basic.class, Extra.class},
            saveable = true,
            unsaved = Log.class)
    record Game(Population<Integer> crowd, Ids ids, Log log) {
        Game() {
            this(new Population<>(), new Ids(), new Log());
        }
    }

    @Schedule(value = Basic.class, saveable = true, unsaved = Log.class)
    record Small(Population<Integer> crowd, Ids ids, Log log) {}

    private final Game root = new Game();
    private final SaveableDispatcher game = new PopulationSaveTest_GameDispatcher(root);
    private final Small small = new Small(new Population<>(), new Ids(), new Log());
    private final SaveableDispatcher smallGame = new PopulationSaveTest_SmallDispatcher(small);

    static IntStream seeds() {
        return IntStream.range(0, 30);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aRunThatIsRestoredOnTheWayGoesOnAlikeAndSavesTheSameBytes(int seed) {
        Random random = new Random(seed * 7919L);
        Game otherRoot = new Game();
        SaveableDispatcher other = new PopulationSaveTest_GameDispatcher(otherRoot);
        for (int frame = 0; frame < 200; frame++) {
            long moves = random.nextLong();
            play(game, root, new Random(moves));
            play(other, otherRoot, new Random(moves));
            assertThat(otherRoot.log().take()).isEqualTo(root.log().take());
            assertThat(otherRoot.crowd().keptAwake(1)).isEqualTo(root.crowd().keptAwake(1));
            if (random.nextInt(5) == 0) {
                byte[] saved = other.save();
                if (random.nextBoolean()) {
                    otherRoot = new Game();
                    other = new PopulationSaveTest_GameDispatcher(otherRoot);
                }
                other.restore(saved);
                assertThat(other.save()).isEqualTo(saved);
            }
        }
        assertThat(other.save()).isEqualTo(game.save());
    }

    private static void play(SaveableDispatcher game, Game root, Random random) {
        game.frame(FRAMES[random.nextInt(FRAMES.length)]);
        Population<Integer> crowd = root.crowd();
        for (int changes = random.nextInt(3) * 4; changes > 0; changes--) {
            Integer id = 1000 + random.nextInt(20);
            Integer owner = 1000 + random.nextInt(20);
            ProcessingLevel level = LEVELS.get(random.nextInt(LEVELS.size()));
            switch (crowd.contains(id) ? random.nextInt(5) : -1) {
                case -1 -> crowd.add(id, level, random.nextInt(3));
                case 0 -> crowd.remove(id);
                case 1 -> crowd.setLevel(id, level);
                case 2 -> crowd.wake(id);
                default -> {
                    if (owner < id && crowd.contains(owner)) {
                        crowd.attach(id, owner);
                    } else {
                        crowd.detach(id);
                    }
                }
            }
        }
    }

    @Test
    void aMemberTakesUnder40BytesWithOneSystem() {
        List<Integer> ids = IntStream.range(0, 10_000).boxed().toList();
        small.crowd().addSpread(ids, ProcessingLevel.LOW);
        smallGame.frame(365 * 86_400);
        smallGame.frame(50);
        ids.forEach(small.crowd()::wake);
        assertThat(smallGame.save().length / ids.size() - Integer.BYTES).isLessThan(40);
    }

    @Test
    void theDueTimesOfASystemThatIsGoneAreSkipped() {
        root.crowd().add(1, ProcessingLevel.every(5));
        game.frame(4);
        assertThat(smallGame.restoreMatching(game.save()).toString()).contains("Extra.few");
        smallGame.frame(1);
        small.log().expect("1 5.0");
    }

    @Test
    void aNewSystemMeetsThePopulationAnewAndAnotherDispatcherANewMember() {
        small.crowd().add(1, ProcessingLevel.every(5));
        smallGame.frame(4);
        Visitor<Integer> other = new Visitor<>();
        other.pass(root.crowd(), 100);
        game.restoreMatching(smallGame.save());
        game.frame(1);
        root.log().expect("1 5.0");
        assertThat(other.pass(root.crowd(), 4)).isEmpty();
        assertThat(other.pass(root.crowd(), 1)).isEqualTo("1 5.0");
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anotherDispatcherSeesNothingOfARestoreThatChangesNothing(int seed) {
        Random random = new Random(seed);
        Game otherRoot = new Game();
        SaveableDispatcher other = new PopulationSaveTest_GameDispatcher(otherRoot);
        Visitor<Integer> guest = seed % 2 == 0 ? new Visitor<>() : Visitor.budgeted();
        Visitor<Integer> otherGuest = seed % 2 == 0 ? new Visitor<>() : Visitor.budgeted();
        for (int frame = 0; frame < 100; frame++) {
            long moves = random.nextLong();
            play(game, root, new Random(moves));
            play(other, otherRoot, new Random(moves));
            other.restore(other.save());
            double dt = FRAMES[random.nextInt(FRAMES.length)];
            assertThat(otherGuest.pass(otherRoot.crowd(), dt)).isEqualTo(guest.pass(root.crowd(), dt));
        }
    }

    @Test
    void anotherDispatcherFollowsALevelThatARestoreChanges() {
        small.crowd().add(1, ProcessingLevel.every(2));
        byte[] saved = smallGame.save();
        small.crowd().setLevel(1, ProcessingLevel.every(50));
        Visitor<Integer> other = new Visitor<>();
        other.pass(small.crowd(), 1);
        smallGame.restore(saved);
        assertThat(other.pass(small.crowd(), 1)).isEqualTo("1 2.0");
    }

    /** Reads each member as a new object. */
    static final class Names implements SaveCodec<StringBuilder> {
        @Override
        public void write(StringBuilder name, DataOutput out) throws IOException {
            out.writeUTF(name.toString());
        }

        @Override
        public StringBuilder read(DataInput in) throws IOException {
            return new StringBuilder(in.readUTF());
        }
    }

    @Schedule(value = Rebuilt.class, saveable = true)
    record Rebuilt(Population<StringBuilder> crowd, Names names) {
        static void update(@ForEach StringBuilder name) {}
    }

    @Test
    void anotherDispatcherKeepsItsDueTimesForMembersThatAreRebuilt() {
        Population<StringBuilder> crowd = new Population<>();
        crowd.add(new StringBuilder("far"), ProcessingLevel.every(2));
        var rebuilt = new PopulationSaveTest_RebuiltDispatcher(new Rebuilt(crowd, new Names()));
        Visitor<StringBuilder> other = new Visitor<>();
        other.pass(crowd, 1);
        rebuilt.restore(rebuilt.save());
        assertThat(other.pass(crowd, 1)).isEqualTo("far 2.0");
    }

    @Test
    void aRestoreEndsAnotherDispatchersPass() {
        byte[] empty = smallGame.save();
        small.crowd().addSpread(List.of(1, 2, 3), ProcessingLevel.HIGH);
        new Visitor<Integer>().pass(small.crowd(), 1, (id, dt) -> {
            small.log().add("saw " + id);
            smallGame.restore(empty);
        });
        small.log().expect("saw 1");
    }

    @Test
    void aMemberThatIsReadTwiceIsRefused() {
        small.crowd().addSpread(List.of(1, 3), ProcessingLevel.HIGH);
        byte[] saved = smallGame.save();
        small.ids().mask = 1;
        assertThrows(SaveException.class, () -> smallGame.restore(saved));
        small.ids().mask = -1;
        smallGame.restore(saved);
        assertThat(small.crowd().members()).containsExactly(1, 3).inOrder();
    }
}
