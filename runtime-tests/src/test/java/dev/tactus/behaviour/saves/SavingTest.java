package dev.tactus.behaviour.saves;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.Every;
import dev.tactus.ForEach;
import dev.tactus.From;
import dev.tactus.OnEnter;
import dev.tactus.OnExit;
import dev.tactus.Phase;
import dev.tactus.Rate;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.States;
import dev.tactus.Toggle;
import dev.tactus.behaviour.Log;
import dev.tactus.behaviour.Visitor;
import dev.tactus.phases.Startup;
import dev.tactus.phases.Update;
import dev.tactus.phases.UserInput;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;
import dev.tactus.runtime.Task;
import dev.tactus.runtime.Tasks;
import dev.tactus.runtime.save.SaveCodec;
import dev.tactus.runtime.save.SaveException;
import dev.tactus.runtime.save.Saveable;
import dev.tactus.runtime.save.SaveableDispatcher;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

final class SavingTest {
    private static final String OWN = "dev.tactus.behaviour.saves.SavingTest.";

    interface Message {}

    record Letter(int number) implements Message {}

    record Parcel(int number) implements Message {}

    /** Not saved, and so input. */
    record Key(int code) {}

    /** A number that a test can make fail on its way out or in. */
    static final class Vault implements Saveable {
        private final String name;
        private final Log calls;
        int gold;
        Exception failure;

        Vault(String name, Log calls) {
            this.name = name;
            this.calls = calls;
        }

        private void failIfAsked() throws IOException {
            if (failure instanceof IOException checked) {
                throw checked;
            } else if (failure != null) {
                throw (RuntimeException) failure;
            }
        }

        @Override
        public void save(DataOutput out) throws IOException {
            failIfAsked();
            out.writeInt(gold);
        }

        @Override
        public void restore(DataInput in) throws IOException {
            calls.add(name);
            failIfAsked();
            gold = in.readInt();
        }
    }

    static final class AnyMessage implements SaveCodec<Message> {
        final Log calls;

        AnyMessage(Log calls) {
            this.calls = calls;
        }

        @Override
        public void write(Message message, DataOutput out) throws IOException {
            out.writeInt(((Letter) message).number());
        }

        @Override
        public Message read(DataInput in) throws IOException {
            calls.add("codec");
            return new Letter(in.readInt());
        }
    }

    static final class Parcels implements SaveCodec<Parcel> {
        @Override
        public void write(Parcel parcel, DataOutput out) throws IOException {
            out.writeShort(parcel.number());
        }

        @Override
        public Parcel read(DataInput in) throws IOException {
            return new Parcel(in.readShort());
        }
    }

    @States({Open.class, Shut.class})
    interface Door {}

    interface Open extends Door {}

    interface Shut extends Door {}

    static final class Systems {
        @Phase(Startup.class)
        static void start(Log log, Tasks tasks) {
            tasks.setBudget(Double.POSITIVE_INFINITY);
            log.add("start-up");
        }

        @OnExit(Open.class)
        static void exit(Log log) {
            log.add("-open");
        }

        @OnEnter(Shut.class)
        static void enter(Log log) {
            log.add("+shut");
        }

        @RunOn(Message.class)
        static void read(Message message, Log log) {
            log.add(message);
        }

        @RunOn(Key.class)
        static void press(Key key, Log log) {
            log.add(key);
        }

        @RunOn(Key.class)
        @Phase(Update.class)
        static void hold(Key key, Log log) {
            log.add("held " + key.code());
        }

        @RunOn(Runnable.class)
        static void perform(Runnable action, Events<Message> messages, Events<Key> keys, Senders senders) {
            senders.messages = messages;
            senders.keys = keys;
            action.run();
        }

        @Toggle
        @Every(frames = 2)
        static void pay(@From("zinc") Vault vault) {
            vault.gold++;
        }
    }

    static final class Senders {
        Events<Message> messages;
        Events<Key> keys;
    }

    @Schedule(
            value = Systems.class,
            open = Update.class,
            saveable = true,
            unsaved = {Log.class, Key.class, Runnable.class, Tasks.class, Senders.class})
    record Bank(Vault zinc, AnyMessage any, Vault amber, Parcels parcels, Log log, Senders senders) {
        Bank(Log log, Log calls) {
            this(
                    new Vault("zinc", calls),
                    new AnyMessage(calls),
                    new Vault("amber", calls),
                    new Parcels(),
                    log,
                    new Senders());
        }
    }

    private final Log log = new Log();
    private final Log calls = new Log();
    private final Bank bank = new Bank(log, calls);
    private final SavingTest_BankDispatcher game = new SavingTest_BankDispatcher(bank);

    private byte[] startAndSave() {
        game.fire(() -> {});
        log.expect("start-up");
        return game.save();
    }

    private SavingTest_BankDispatcher anotherGame() {
        return new SavingTest_BankDispatcher(new Bank(log, calls));
    }

    @Test
    void savingAndRestoringRunStartUpIfItIsDueAndNoOtherSystem() {
        game.save();
        log.expect("start-up");
        game.setState(Shut.class);
        game.frame(0.25);
        log.expect("-open", "+shut");
        var other = anotherGame();
        other.restore(game.save());
        other.frame(0.25);
        log.expect("start-up");
        assertThat(other.inState(Shut.class)).isTrue();
        assertThat(other.time().frame()).isEqualTo(2);
    }

    @Test
    void aPendingChangeOfStateRunsAfterTheRestore() {
        startAndSave();
        game.setState(Shut.class);
        var other = anotherGame();
        other.restore(game.save());
        other.frame(0.25);
        log.expect("start-up", "-open", "+shut");
    }

    @Test
    void saveablesComeFirstByNameAndThenTheNearestCodecs() {
        startAndSave();
        game.post(new Parcel(1));
        game.post(new Letter(2));
        game.restore(game.save());
        calls.expect("amber", "zinc", "codec");
        game.frame(0.25);
        log.expect(new Parcel(1), new Letter(2));
    }

    @Test
    void anEventThatWasOverdueAtTheSaveStillComes() {
        startAndSave();
        bank.senders().messages.postAfter(0.2, new Letter(2));
        bank.senders().messages.postAfter(0.1, new Letter(1));
        game.frame(0.25);
        game.restore(game.save());
        game.frame(0.25);
        log.expect(new Letter(1), new Letter(2));
    }

    @Test
    void waitingEventsOfAnUnsavedTypeStayBehindTheRestoredOnes() {
        startAndSave();
        game.post(new Key(1));
        game.post(new Letter(1));
        byte[] saved = game.save();
        game.frame(0.25);
        game.fire(new Key(2));
        game.post(new Key(3));
        game.post(new Letter(2));
        bank.senders().keys.postAfter(0.25, new Key(4));
        log.take();
        game.restore(saved);
        assertThat(game.differences(saved)).isEmpty();
        game.frame(0.25);
        log.expect(new Letter(1), new Key(3), "held 2", "held 3");
        game.frame(0.25);
        log.expect(new Key(4), "held 4");
    }

    @Test
    void aRestoreCancelsEveryTaskFirstAndLeavesCallbacks() {
        byte[] saved = startAndSave();
        game.connect(Update.class, dt -> log.add("callback"));
        Task delay = game.tasks().delay(0.5, log.adds("from another future"));
        game.tasks().blockingScript(Thread::new, waiter -> {
            try {
                waiter.waitFor(5);
            } finally {
                bank.amber().gold = 99;
            }
        });
        game.frame(0.25);
        game.restore(saved);
        assertThat(bank.amber().gold).isEqualTo(0);
        assertThat(delay.isActive()).isFalse();
        game.tasks().delay(0.5, log.adds("new task"));
        game.frame(1);
        log.expect("callback", "new task", "callback");
    }

    @Test
    void differencesNamesThePartsInOrderAndChangesNothing() {
        byte[] saved = startAndSave();
        assertThat(game.differences(saved)).isEmpty();
        bank.zinc().gold++;
        bank.amber().gold++;
        game.setEnabled(Systems.class, "pay", false);
        game.setState(Shut.class);
        byte[] changed = game.save();
        assertThat(game.differences(saved))
                .containsExactly("amber", OWN + "Door", OWN + "Systems.pay", "zinc")
                .inOrder();
        assertThat(game.save()).isEqualTo(changed);
    }

    @Test
    void theFourAreRefusedInsideAFrameOrAHandler() {
        byte[] saved = startAndSave();
        Runnable tryAll = () -> {
            assertThat(assertThrows(IllegalStateException.class, game::save))
                    .hasMessageThat()
                    .contains("afterFrame");
            assertThrows(IllegalStateException.class, () -> game.restore(saved));
            assertThrows(IllegalStateException.class, () -> game.restoreMatching(saved));
            assertThrows(IllegalStateException.class, () -> game.differences(saved));
            log.add("refused");
        };
        game.fire(tryAll);
        game.connect(Update.class, dt -> tryAll.run());
        game.frame(0.25);
        log.expect("refused", "refused");
    }

    @Test
    void afterFrameRunsInOrderWhenTheOutermostCallEnds() {
        startAndSave();
        game.afterFrame(log.adds("at once"));
        game.fire(() -> {
            game.fire(() -> game.afterFrame(log.adds("first")));
            game.afterFrame(() -> {
                game.restore(game.save());
                log.add("second");
            });
            log.add("handler returns");
        });
        game.frame(0.25);
        log.expect("at once", "handler returns", "first", "second");
    }

    @Test
    void anActionThatThrowsLosesNoOtherAndRunsOnce() {
        startAndSave();
        assertThrows(
                ArithmeticException.class,
                () -> game.fire(() -> {
                    game.afterFrame(() -> {
                        throw new ArithmeticException();
                    });
                    game.afterFrame(log.adds("behind"));
                }));
        game.frame(0.25);
        log.expect("behind");
    }

    @Test
    void aSystemMaySaveAndQuitInOneFrame() {
        startAndSave();
        game.fire(() -> {
            game.afterFrame(() -> log.add(game.save().length > 0));
            game.close();
        });
        log.expect(true);
        assertThrows(IllegalStateException.class, game::save);
    }

    @Test
    void bytesThatAreDamagedOrCutShortChangeNothingAndRunNoStartUp() {
        game.post(new Letter(1));
        game.frame(0.25);
        byte[] saved = game.save();
        log.take();
        var other = anotherGame();
        for (int i = 0; i < saved.length; i++) {
            byte[] damaged = saved.clone();
            damaged[i] ^= (byte) (1 << (i % 8));
            for (byte[] bytes : List.of(damaged, Arrays.copyOf(saved, i), Arrays.copyOf(saved, saved.length + 1 + i))) {
                assertThrows(SaveException.class, () -> other.restore(bytes));
                assertThrows(SaveException.class, () -> other.restoreMatching(bytes));
                assertThrows(SaveException.class, () -> other.differences(bytes));
            }
        }
        log.expect();
        calls.expect();
        assertThat(other.save()).isEqualTo(anotherGame().save());
    }

    @Test
    void aSaveOfALaterFormatSaysSo() {
        byte[] saved = startAndSave();
        saved[4]++;
        assertThat(assertThrows(SaveException.class, () -> game.restore(RestoreFuzzer.withSumMended(saved))))
                .hasMessageThat()
                .contains("newer");
    }

    static List<Exception> failures() {
        return List.of(new IOException("disk"), new ArithmeticException("bug"));
    }

    @ParameterizedTest
    @MethodSource("failures")
    void aSaveThatFailsNamesThePartAndTheGameGoesOn(Exception failure) {
        startAndSave();
        game.post(new Letter(1));
        bank.zinc().failure = failure;
        SaveException thrown = assertThrows(SaveException.class, game::save);
        assertThat(thrown).hasMessageThat().contains("zinc");
        assertThat(thrown).hasCauseThat().isSameInstanceAs(failure);
        game.frame(0.25);
        log.expect(new Letter(1));
    }

    /** In both versions. */
    static final class Kept {
        @Toggle
        @Every(seconds = 1)
        static void wave(Log log, FrameTime time) {
            log.add("wave in " + time.frame());
        }
    }

    static final class Dropped {
        @Every(seconds = 100)
        static void tax() {}
    }

    static final class Added {
        @Toggle
        @Every(frames = 3)
        static void rain(Log log, FrameTime time) {
            log.add("rain in " + time.frame());
        }
    }

    @Schedule(
            value = {Kept.class, Dropped.class},
            saveable = true,
            unsaved = Log.class)
    record Old(Vault purse, Vault attic, Log log) {}

    @Schedule(
            value = {Added.class, Kept.class},
            saveable = true,
            unsaved = Log.class,
            rates = @Rate(of = Kept.class, hz = 0.8))
    record New(Vault purse, Vault cellar, Log log) {}

    @Schedule(
            value = {Dropped.class, Kept.class},
            saveable = true,
            unsaved = Log.class)
    record Reordered(Vault purse, Vault attic, Log log) {}

    private final Old old = new Old(new Vault("purse", calls), new Vault("attic", calls), log);
    private final New newer = new New(new Vault("purse", calls), new Vault("cellar", calls), log);
    private final SaveableDispatcher oldGame = new SavingTest_OldDispatcher(old);
    private final SaveableDispatcher newGame = new SavingTest_NewDispatcher(newer);

    private static void play(Dispatcher game, int frames) {
        for (int i = 0; i < frames; i++) {
            game.frame(0.25);
        }
    }

    @Test
    void restoreRefusesOtherPartsOrAnotherOrderAndNamesTheFix() {
        byte[] saved = oldGame.save();
        SaveableDispatcher reordered = new SavingTest_ReorderedDispatcher(new Reordered(old.purse(), old.attic(), log));
        for (SaveableDispatcher other : List.of(newGame, reordered)) {
            assertThat(assertThrows(SaveException.class, () -> other.restore(saved)))
                    .hasMessageThat()
                    .contains("restoreMatching");
            other.frame(0.25);
        }
        calls.expect();
        assertThat(reordered.restoreMatching(saved)).isEmpty();
    }

    @Test
    void restoreMatchingTakesWhatBothHaveResetsTheRestAndFollowsTheNewRate() {
        old.purse().gold = 7;
        play(oldGame, 3);
        newer.cellar().gold = 5;
        play(newGame, 2);
        newGame.setEnabled(Added.class, false);
        assertThat(newGame.restoreMatching(oldGame.save()))
                .containsExactly("attic", "cellar", OWN + "Added.rain", OWN + "Dropped.tax")
                .inOrder();
        assertThat(List.of(newer.purse().gold, newer.cellar().gold))
                .containsExactly(7, 5)
                .inOrder();
        play(newGame, 3);
        log.expect("wave in 5", "rain in 6");
    }

    @Test
    void restoreMatchingKeepsARateOrToggleThatACallChanged() {
        oldGame.setInterval(Kept.class, 0.5);
        oldGame.setEnabled(Kept.class, false);
        newGame.restoreMatching(oldGame.save());
        assertThat(newGame.isEnabled(Kept.class)).isFalse();
        newGame.setEnabled(Kept.class, true);
        play(newGame, 2);
        log.expect("wave in 2");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aChangeOfStateThatLeadsToNoKnownStateEndsInTheFirst(boolean exitHasRun) {
        startAndSave();
        // The machine's part: its five states by name, and then whether it is active, and its exit and entry due.
        String open = (char) (2 * (OWN + "Open").length()) + OWN + "Open";
        String settled = open + "\0\0\0\0\1\0\0\0";
        String leaving = open + (exitHasRun ? "\0\0\0\0\0\0\1\0" : "\0\0\0\0\1\1\0\0");
        String saved = new String(game.save(), StandardCharsets.ISO_8859_1);
        assertThat(saved).contains(settled);
        game.restore(
                RestoreFuzzer.withSumMended(saved.replace(settled, leaving).getBytes(StandardCharsets.ISO_8859_1)));
        game.frame(0.25);
        assertThat(game.inState(Open.class)).isTrue();
        assertThat(game.tasks().whileIn(Open.class).spawn(() -> {}).isActive()).isTrue();
    }

    static final class Numbers implements SaveCodec<Integer> {
        @Override
        public void write(Integer number, DataOutput out) throws IOException {
            out.writeInt(number);
        }

        @Override
        public Integer read(DataInput in) throws IOException {
            return in.readInt();
        }
    }

    @Schedule(value = Town.class, saveable = true, unsaved = Log.class)
    record Town(Population<Integer> people, Numbers numbers, Log log) {
        @Phase(UserInput.class)
        static void visit(@ForEach Integer person, double dt, Log log) {
            log.add(dt);
        }
    }

    @Test
    void anotherDispatcherKeepsItsDueTimesInARestoredPopulation() {
        Population<Integer> people = new Population<>();
        people.add(1, ProcessingLevel.every(4));
        var town = new SavingTest_TownDispatcher(new Town(people, new Numbers(), log));
        Visitor<Integer> guest = new Visitor<>();
        town.frame(3);
        guest.pass(people, 3);
        town.restore(town.save());
        town.frame(1);
        log.expect(4.0);
        assertThat(guest.pass(people, 0.5)).isEmpty();
        assertThat(guest.pass(people, 0.5)).isEqualTo("1 4.0");
    }
}
