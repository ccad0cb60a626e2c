package dev.tactus.behaviour.saves;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.EntryMethod;
import dev.tactus.ErrorPolicy;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.behaviour.Log;
import dev.tactus.runtime.SystemHost;
import dev.tactus.runtime.save.SaveException;
import java.io.DataInput;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** An engine's systems in a save, and the changes that the engine holds back. */
final class HostedSaveTest {
    private static final String OWN = "dev.tactus.behaviour.saves.HostedSaveTest.";

    interface Gear {
        default void tick() {}
    }

    @EntryMethod("tick")
    static final class Engine implements SystemHost<Gear> {
        final List<Gear> systems = new ArrayList<>();
        final List<Runnable> heldBack = new ArrayList<>();
        final Set<Gear> off = new HashSet<>();
        Runnable onSwitch = () -> {};

        @Override
        public List<Gear> hostedSystems() {
            return systems;
        }

        @Override
        public boolean mayRun(Gear system) {
            return isSwitchedOn(system);
        }

        @Override
        public boolean isSwitchedOn(Gear system) {
            return !off.contains(system);
        }

        @Override
        public void setSwitchedOn(Gear system, boolean on) {
            if (on ? off.remove(system) : off.add(system)) {
                onSwitch.run();
            }
        }

        @Override
        public void runSystem(Gear system, float dt) {
            system.tick();
        }

        @Override
        public void runAsSystem(float dt, Runnable call) {
            call.run();
            while (!heldBack.isEmpty()) {
                heldBack.remove(0).run();
            }
        }

        @Override
        public boolean keepsTimer(Gear system) {
            return system instanceof Clockwork;
        }
    }

    static final class Boss extends Purse implements Gear {}

    static final class Unlisted extends Purse implements Gear {}

    static class Clockwork implements Gear {}

    static final class Chime extends Clockwork {}

    static final class Sparkle extends Purse implements Gear {}

    static final class Plain implements Gear {}

    record Died() {}

    @Schedule(
            value = {Boss.class, Game.class},
            saveable = true,
            onError = ErrorPolicy.DISABLE,
            unsaved = {Engine.class, Log.class, Died.class, Chime.class, Sparkle.class})
    record Game(Engine engine, Purse entities, Log log) {
        @RunOn(Died.class)
        static void mourn(Log log) {
            log.add("died");
        }
    }

    private final Engine engine = new Engine();
    private final Purse entities = new Purse();
    private final Log log = new Log();
    private final HostedSaveTest_GameDispatcher game =
            new HostedSaveTest_GameDispatcher(new Game(engine, entities, log));

    @Test
    void theHostAppliesWhatItHoldsBackBeforeASaveAndAfterARestore() {
        engine.heldBack.add(() -> entities.gold = 7);
        byte[] saved = game.save();
        entities.gold = 0;
        entities.once(in -> engine.heldBack.add(() -> {
            log.add("heard of " + entities.gold);
            game.fire(new Died());
        }));
        engine.heldBack.add(() -> game.fire(new Died()));
        game.restore(saved);
        log.expect("died", "heard of 7");
    }

    @Test
    void itAlsoDoesBeforeTheGameGoesBack() {
        byte[] saved = game.save();
        entities.gold = 500;
        entities.once(in -> {
            engine.heldBack.add(() -> entities.gold = 1);
            in.readByte();
        });
        assertThrows(SaveException.class, () -> game.restore(saved));
        assertThat(entities.gold).isEqualTo(500);
    }

    @Test
    void everySaveableSystemIsRestoredUnlessItIsLeftOut() {
        List<Purse> purses = List.of(new Boss(), new Unlisted(), new Unlisted(), new Sparkle());
        for (Purse purse : purses) {
            engine.systems.add((Gear) purse);
            purse.gold = engine.systems.size();
        }
        byte[] saved = game.save();
        purses.forEach(purse -> purse.gold = 0);
        assertThat(game.differences(saved)).containsExactly(OWN + "Boss", OWN + "Unlisted", OWN + "Unlisted#2");
        game.restore(saved);
        assertThat(purses.stream().map(purse -> purse.gold).toList()).isEqualTo(List.of(1, 2, 3, 0));
    }

    static List<Gear> saveables() {
        return List.of(new Boss(), new Unlisted());
    }

    @ParameterizedTest
    @MethodSource("saveables")
    void aSystemThatOnlyTheGameOrTheSaveHasIsRefusedOrNamed(Gear system) {
        String name = OWN + system.getClass().getSimpleName();
        byte[] without = game.save();
        engine.systems.add(system);
        byte[] with = game.save();
        entities.gold = 500;
        assertThat(assertThrows(SaveException.class, () -> game.restore(without)))
                .hasMessageThat()
                .startsWith("Cannot restore " + name + ". The engine lacked this system");
        assertThat(entities.gold).isEqualTo(500);
        assertThat(game.restoreMatching(without)).containsExactly(name);

        engine.systems.clear();
        assertThat(assertThrows(SaveException.class, () -> game.restore(with)))
                .hasMessageThat()
                .startsWith("Cannot restore " + name + ". The engine had this system");
        assertThat(game.restoreMatching(with)).containsExactly(name);

        entities.once(in -> engine.systems.add(system));
        game.restore(with);
    }

    @Test
    void anEnginesOwnTimerIsRefusedUnlessItIsLeftOut() {
        engine.systems.add(new Chime());
        byte[] saved = game.save();
        engine.systems.add(new Clockwork());
        String message = assertThrows(SaveException.class, game::save).getMessage();
        assertThat(message).startsWith("Cannot save " + OWN + "Clockwork.");
        assertThat(message).contains("@Every or @FixedStep");
        game.restore(saved);
    }

    @Test
    void anUnlistedSystemThatAnErrorSwitchedOffIsOnAgainInANewVersion() {
        game.setErrorHandler((system, subject, e) -> log.add(e.getMessage()));
        engine.systems.add(new Gear() {
            @Override
            public void tick() {
                throw new ArithmeticException("jammed");
            }
        });
        game.frame(0.25);
        game.restore(game.save());
        game.frame(0.25);
        log.expect("jammed");
        game.restoreMatching(game.save());
        game.frame(0.25);
        log.expect("jammed");
    }

    @Test
    void oneThatACallSwitchedOffStaysOff() {
        engine.systems.add(new Unlisted());
        game.setEnabled(Unlisted.class, false);
        game.restoreMatching(game.save());
        assertThat(game.isEnabled(Unlisted.class)).isFalse();
    }

    @Test
    void theEnginesOwnSwitchesAreRestoredUnlessTheirSystemIsLeftOut() {
        Gear boss = new Boss();
        Gear first = new Plain();
        Gear second = new Plain();
        Gear sparkle = new Sparkle();
        engine.systems.addAll(List.of(boss, first, second, sparkle));
        engine.off.add(second);
        byte[] saved = game.save();
        engine.off.clear();
        engine.off.addAll(List.of(boss, sparkle));
        assertThat(game.differences(saved)).containsExactly(OWN + "Boss", OWN + "Plain#2");
        game.restore(saved);
        assertThat(engine.off).containsExactly(second, sparkle);
    }

    @Test
    void whatAFlippedSwitchSetsOffLeavesNoMarkOnTheRestoredGame() {
        engine.systems.add(new Plain());
        byte[] saved = game.save();
        engine.off.addAll(engine.systems);
        engine.onSwitch = () -> {
            entities.gold++;
            game.fire(new Died());
        };
        game.restore(saved);
        assertThat(game.differences(saved)).isEmpty();
        log.expect();
    }

    @Test
    void aSystemThatTheRestoreAddsGetsItsSwitch() {
        engine.systems.add(new Plain());
        engine.off.addAll(engine.systems);
        byte[] saved = game.save();
        Gear anew = new Plain();
        entities.once(in -> engine.systems.set(0, anew));
        game.restore(saved);
        assertThat(engine.off).contains(anew);
    }

    @Test
    void aRestoreThatFailsPutsTheSwitchesBack() {
        engine.systems.add(new Plain());
        byte[] saved = game.save();
        engine.off.addAll(engine.systems);
        entities.once(DataInput::readByte);
        assertThrows(SaveException.class, () -> game.restore(saved));
        assertThat(engine.off).hasSize(1);
    }

    @Test
    void aSystemWithoutStateMayComeAndGoAndKeepsASwitchThatTheSaveLacks() {
        byte[] without = game.save();
        engine.systems.add(new Plain());
        engine.off.addAll(engine.systems);
        byte[] with = game.save();
        game.restore(without);
        assertThat(engine.off).hasSize(1);
        assertThat(game.differences(without)).isEmpty();
        engine.systems.clear();
        assertThat(game.restoreMatching(with)).isEmpty();
    }
}
