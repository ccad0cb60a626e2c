package dev.tactus.behaviour.saves;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.ErrorPolicy;
import dev.tactus.ForEach;
import dev.tactus.InState;
import dev.tactus.OnEnter;
import dev.tactus.OnExit;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.States;
import dev.tactus.Toggle;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Startup;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;
import dev.tactus.runtime.save.SaveCodec;
import dev.tactus.runtime.save.SaveException;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In {@code restoreMatching}, what the save knows nothing of begins as in a new game. */
final class NewVersionTest {
    private static final String OWN = "dev.tactus.behaviour.saves.NewVersionTest.";

    private final Log log = new Log();

    @States({Menu.class, Playing.class})
    interface Screen {}

    interface Menu extends Screen {}

    interface Playing extends Screen {}

    @States(Sun.class)
    @InState(Playing.class)
    interface Air {}

    interface Sun extends Air {}

    @States(Spring.class)
    interface Year {}

    interface Spring extends Year {}

    @States(March.class)
    @InState(Spring.class)
    interface Month {}

    interface March extends Month {}

    static final class Weather {
        @OnEnter(Sun.class)
        static void rise(Log log) {
            log.add("+sun");
        }

        @OnExit(Sun.class)
        static void set(Log log) {
            log.add("-sun");
        }

        @OnEnter(Spring.class)
        static void thaw(Log log) {
            log.add("+spring");
        }

        @OnEnter(March.class)
        static void blow(Log log) {
            log.add("+march");
        }
    }

    @Schedule(value = Screen.class, saveable = true)
    record Indoors() {}

    @Schedule(
            value = {Screen.class, Weather.class},
            saveable = true,
            unsaved = Log.class)
    record Outdoors(Log log) {}

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aNewMachineOrSubMachineIsEnteredInTheNextFrame(boolean playing) {
        var old = new NewVersionTest_IndoorsDispatcher(new Indoors());
        old.setState(playing ? Playing.class : Menu.class);
        old.frame(0.25);
        var game = new NewVersionTest_OutdoorsDispatcher(new Outdoors(log));
        game.frame(0.25);
        log.take();

        assertThat(game.restoreMatching(old.save())).containsExactly(OWN + "Air", OWN + "Month", OWN + "Year");
        log.expect();
        assertThat(game.inState(March.class)).isTrue();
        game.restore(game.save());
        game.frame(0.25);
        assertThat(log.take())
                .containsExactlyElementsIn(
                        playing ? List.of("+sun", "+spring", "+march") : List.of("+spring", "+march"));
        game.setState(Menu.class);
        game.frame(0.25);
        assertThat(log.take()).isEqualTo(playing ? List.of("-sun") : List.of());
    }

    @Test
    void aStartUpThatTheRestoreRunsLeavesANewMachineToThatFrame() {
        var game = new NewVersionTest_OutdoorsDispatcher(new Outdoors(log));
        game.restoreMatching(new NewVersionTest_IndoorsDispatcher(new Indoors()).save());
        log.expect();
        game.frame(0.25);
        log.expect("+spring", "+march");
    }

    @Schedule(value = Screen.class, saveable = true)
    record OldShop(Purse till) {}

    @Schedule(
            value = {Screen.class, Weather.class},
            saveable = true,
            unsaved = Log.class)
    record NewShop(Purse till, Log log) {}

    @Test
    void soDoesOneWhoseRestoreFails() {
        Purse till = new Purse();
        var game = new NewVersionTest_NewShopDispatcher(new NewShop(till, log));
        byte[] old = new NewVersionTest_OldShopDispatcher(new OldShop(new Purse())).save();
        till.once(DataInput::readByte);
        assertThrows(SaveException.class, () -> game.restoreMatching(old));
        game.frame(0.25);
        game.frame(0.25);
        log.expect("+spring", "+march");
    }

    sealed interface Thing {}

    record Rent() implements Thing {}

    record Harvest() implements Thing {}

    static final class Things implements SaveCodec<Thing> {
        @Override
        public void write(Thing thing, DataOutput out) throws IOException {
            out.writeBoolean(thing instanceof Rent);
        }

        @Override
        public Thing read(DataInput in) throws IOException {
            return in.readBoolean() ? new Rent() : new Harvest();
        }
    }

    static final class Landlord {
        @Phase(Startup.class)
        static void begin(Events<Rent> rents) {
            rents.postAfter(0.25, new Rent());
        }

        @RunOn(Rent.class)
        static void collect(Rent rent, Log log) {
            log.add(rent);
        }
    }

    static final class Farmer {
        @Phase(Startup.class)
        static void begin(Events<Harvest> harvests) {
            harvests.post(new Harvest());
            harvests.postAfter(0.5, new Harvest());
        }

        @RunOn(Harvest.class)
        @Phase(Update.class)
        static void reap(Harvest harvest, Log log) {
            log.add(harvest);
        }
    }

    @Schedule(value = Landlord.class, saveable = true, unsaved = Log.class)
    record Town(Things things, Log log) {}

    @Schedule(
            value = {Landlord.class, Farmer.class},
            saveable = true,
            unsaved = Log.class)
    record Country(Things things, Log log) {}

    @Test
    void waitingEventsOfANewTypeAreKeptEvenIfTheirCodecIsOld() {
        var old = new NewVersionTest_TownDispatcher(new Town(new Things(), log));
        old.frame(0.25);
        old.frame(0.25);
        log.expect(new Rent());
        var game = new NewVersionTest_CountryDispatcher(new Country(new Things(), log));
        game.restoreMatching(old.save());
        game.frame(0.25);
        game.frame(0.25);
        log.expect(new Harvest());
        game.frame(0.25);
        log.expect(new Harvest());
    }

    @Schedule(value = Mill.class, saveable = true, unsaved = Log.class, onError = ErrorPolicy.DISABLE)
    @SuppressWarnings("DoNotCallSuggester") // The system is there to throw.
    record Mill(Log log) {
        @Phase(Update.class)
        static void grind() {
            throw new ArithmeticException("jammed");
        }

        @Toggle
        static void sift() {}
    }

    @Test
    void aSystemThatAnErrorSwitchedOffIsOnAgainAndOneThatACallDidIsNot() {
        var game = new NewVersionTest_MillDispatcher(new Mill(log));
        game.setErrorHandler(log::report);
        game.setEnabled(Mill.class, "sift", false);
        game.frame(0.25);
        game.restore(game.save());
        assertThat(game.isEnabled(Mill.class, "grind")).isFalse();
        game.restoreMatching(game.save());
        assertThat(game.isEnabled(Mill.class, "grind")).isTrue();
        assertThat(game.isEnabled(Mill.class, "sift")).isFalse();
    }

    static final class Rents implements SaveCodec<Rent> {
        @Override
        public void write(Rent rent, DataOutput out) {}

        @Override
        public Rent read(DataInput in) {
            return new Rent();
        }
    }

    static final class Clerk {
        static void update(@ForEach Thing thing, double dt, Log log) {
            log.add(thing + " " + dt);
        }
    }

    @Schedule(value = Clerk.class, saveable = true, unsaved = Log.class)
    record TwoCodecs(Population<Thing> ledger, Things things, Rents rents, Log log) {}

    @Schedule(value = Clerk.class, saveable = true, unsaved = Log.class)
    record OneCodec(Population<Thing> ledger, Things things, Log log) {}

    @Test
    void membersWhoseCodecIsGoneAreLeftOutAndTheirPopulationIsNamed() {
        Population<Thing> then = new Population<>();
        var old = new NewVersionTest_TwoCodecsDispatcher(new TwoCodecs(then, new Things(), new Rents(), log));
        Population<Thing> now = new Population<>();
        var game = new NewVersionTest_OneCodecDispatcher(new OneCodec(now, new Things(), log));
        now.add(new Rent(), ProcessingLevel.OFF);

        then.add(new Rent(), ProcessingLevel.OFF);
        assertThat(game.restoreMatching(old.save())).containsExactly(OWN + "Rent", "ledger");
        assertThat(now.members()).containsExactly(new Rent());

        then.add(new Harvest(), ProcessingLevel.every(0.5));
        old.frame(0.25);
        assertThat(game.restoreMatching(old.save())).containsExactly(OWN + "Rent", "ledger");
        assertThat(now.members()).containsExactly(new Harvest());
        game.frame(0.25);
        log.expect("Harvest[] 0.5");
    }
}
