package dev.tactus.behaviour.saves;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.Toggle;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Draw;
import dev.tactus.phases.Simulation;
import dev.tactus.phases.Startup;
import dev.tactus.runtime.Task;
import dev.tactus.runtime.Tasks;
import dev.tactus.runtime.save.SaveCodec;
import dev.tactus.runtime.save.SaveException;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A restore is whole or not at all, and nothing but the save gets into it. */
final class WholeRestoreTest {
    record Letter(int number) {}

    /** Not saved, and so input. */
    record Key(int code) {}

    static final class Letters implements SaveCodec<Letter> {
        @Override
        public void write(Letter letter, DataOutput out) throws IOException {
            out.writeInt(letter.number());
        }

        @Override
        public Letter read(DataInput in) throws IOException {
            int number = in.readInt();
            if (number < 0) {
                throw new IOException("unknown id");
            }
            return new Letter(number);
        }
    }

    @Schedule(
            value = Bank.class,
            saveable = true,
            unsaved = {Log.class, Key.class, Tasks.class})
    record Bank(Purse amber, Purse zinc, Letters letters, Log log) {
        @Phase(Startup.class)
        static void start(Tasks tasks) {}

        @RunOn(Letter.class)
        static void read(Letter letter, Log log) {
            log.add(letter);
        }

        @RunOn(Key.class)
        static void press(Key key, Log log) {
            log.add(key);
        }

        @Phase(Draw.class)
        @Toggle(on = false)
        static void draw(Log log) {
            log.add("drawn");
        }
    }

    private static final Purse.Step FAIL = in -> {
        throw new IOException("disk");
    };

    private final Log log = new Log();
    private final Bank bank = new Bank(new Purse(), new Purse(), new Letters(), log);
    private final WholeRestoreTest_BankDispatcher game = new WholeRestoreTest_BankDispatcher(bank);
    private final byte[] newGame = game.save();

    private <T extends Throwable> T assertUndone(Class<T> type, byte[] saved) {
        game.frame(0.25);
        bank.amber().gold = 500;
        game.post(new Key(1));
        game.post(new Letter(2));
        game.postAfter(0.25, new Key(3));
        game.postAfter(0.25, new Letter(4));
        byte[] before = game.save();
        T thrown = assertThrows(type, () -> game.restore(saved));
        assertThat(thrown.getSuppressed()).isEmpty();
        assertThat(game.save()).isEqualTo(before);
        game.frame(0.25);
        log.expect(new Key(1), new Letter(2));
        game.frame(0.25);
        log.expect(new Key(3), new Letter(4));
        return thrown;
    }

    @Test
    void aTaskThatASaveableStartsIsThatOfTheGameWhichGoesOn() {
        bank.amber().onRestore = in -> {
            int gold = bank.amber().gold;
            game.tasks().spawn(() -> log.add("count " + gold));
        };
        bank.amber().gold = 500;
        bank.zinc().once(FAIL);
        assertThrows(SaveException.class, () -> game.restore(newGame));
        game.frame(0.25);
        log.expect("count 500");
        game.restore(newGame);
        game.frame(0.25);
        log.expect("count 0");
    }

    @Test
    void aSaveableThatHasGainedAFieldIsToldWhatToDo() {
        bank.zinc().once(DataInput::readInt);
        assertThat(assertUndone(SaveException.class, newGame))
                .hasMessageThat()
                .isEqualTo("Cannot restore zinc. It read more than the save holds for it. Put new fields after all"
                        + " the old bytes, and catch the EOFException there.");
    }

    @Test
    void differencesNamesASaveableThatSavingChanges() {
        int[] saves = {0};
        bank.zinc().onSave = () -> bank.zinc().gold += saves[0]++;
        assertThat(game.differences(newGame)).containsExactly("zinc");
    }

    static List<Purse.Step> failures() {
        return List.of(FAIL, DataInput::readByte, in -> Integer.parseInt("bug"));
    }

    @ParameterizedTest
    @MethodSource("failures")
    void aSaveableThatFailsIsNamedAndTheGameGoesOnAsItStood(Purse.Step failure) {
        bank.zinc().once(failure);
        assertThat(assertUndone(SaveException.class, newGame)).hasMessageThat().startsWith("Cannot restore zinc.");
    }

    @Test
    void soItDoesAfterAnError() {
        bank.zinc().once(in -> {
            throw new StackOverflowError();
        });
        assertUndone(StackOverflowError.class, newGame);
    }

    @Test
    void soItDoesAfterACodecHasFailed() {
        game.post(new Letter(-1));
        byte[] saved = game.save();
        game.frame(0.25);
        log.take();
        assertThat(assertUndone(SaveException.class, saved))
                .hasCauseThat()
                .hasMessageThat()
                .isEqualTo("unknown id");
    }

    @Test
    void tasksStayCancelledAndWhatTheyTidiedStaysTidy() {
        Task script = game.tasks().blockingScript(Thread::new, waiter -> {
            bank.amber().gold = 1;
            try {
                waiter.waitFor(5);
            } finally {
                bank.amber().gold = 2;
                game.post(new Key(1));
            }
        });
        game.frame(0.25);
        bank.zinc().once(FAIL);
        assertThrows(SaveException.class, () -> game.restore(newGame));
        assertThat(script.isActive()).isFalse();
        assertThat(bank.amber().gold).isEqualTo(2);
        game.frame(0.25);
        log.expect();
    }

    @Test
    void aGameThatCannotBeSavedIsRestoredAllTheSame() {
        bank.amber().gold = 500;
        bank.zinc().onSave = () -> Integer.parseInt("bug");
        game.restore(newGame);
        assertThat(bank.amber().gold).isEqualTo(0);
        game.frame(0.25);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void onlyAGameThatCannotGoBackRefusesFramesUntilARestoreSucceeds(boolean canBeSaved) {
        if (canBeSaved) {
            bank.zinc().onRestore = FAIL;
        } else {
            bank.zinc().onSave = () -> Integer.parseInt("bug");
            bank.zinc().once(FAIL);
        }
        SaveException thrown = assertThrows(SaveException.class, () -> game.restore(newGame));
        assertThat(thrown.getSuppressed()[0]).hasMessageThat().contains("cannot go back");
        bank.zinc().onSave = () -> {};
        assertThrows(IllegalStateException.class, () -> game.frame(0.25));
        assertThrows(IllegalStateException.class, game::save);

        bank.zinc().once(FAIL);
        assertThrows(SaveException.class, () -> game.restore(newGame));
        assertThrows(IllegalStateException.class, () -> game.beginFrame(0.25));

        game.restore(newGame);
        game.frame(0.25);
    }

    @Test
    void whatTheRestoreItselfFiresOrPostsIsDropped() {
        bank.zinc().once(in -> {
            game.fire(new Key(1));
            game.fire(new Letter(2), 0.5);
            game.post(new Key(3));
            game.postAfter(0.1, new Key(4));
        });
        game.restore(newGame);
        game.fire(new Key(5));
        game.frame(0.25);
        game.frame(0.25);
        log.expect(new Key(5));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whatAnotherThreadPostsMeanwhileArrivesAfterwards(boolean fails) {
        bank.zinc().once(in -> {
            CompletableFuture.runAsync(() -> {
                        game.post(new Letter(1));
                        game.postAfter(0.1, new Key(2));
                    })
                    .join();
            if (fails) {
                FAIL.run(in);
            }
        });
        if (fails) {
            assertThrows(SaveException.class, () -> game.restore(newGame));
        } else {
            game.restore(newGame);
        }
        game.frame(0.25);
        game.frame(0.25);
        log.expect(new Letter(1), new Key(2));
    }

    @Test
    void aFrameInPartsGoesOnAfterARestoreFromBeforeTheFirstFrame() {
        assertThrows(IllegalStateException.class, () -> game.run(Draw.class));
        game.beginFrame(0.25);
        game.run(Simulation.class);
        game.restore(newGame);
        game.setEnabled(Bank.class, "draw", true);
        game.run(Draw.class);
        log.expect("drawn");
    }
}
