package dev.tactus.behaviour.hosts;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.ErrorPolicy;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.behaviour.hosts.Stage.Actor;
import org.junit.jupiter.api.Test;

final class UnlistedSystemsTest {
    static final class Keys extends Actor {}

    static final class Paint extends Actor {}

    static final class Wind extends Actor {}

    static final class Rain extends Actor {}

    static final class Weather extends Actor {}

    static final class Cheat extends Actor {}

    record Click() {}

    @Schedule(
            value = {Keys.class, Paint.class},
            exclude = Cheat.class,
            onError = ErrorPolicy.DISABLE)
    record Game(Stage stage) {
        @RunOn(Click.class)
        static void click(Paint paint) {
            paint.log.add("click");
        }
    }

    private final Stage stage = new Stage();
    private final UnlistedSystemsTest_GameDispatcher game = new UnlistedSystemsTest_GameDispatcher(new Game(stage));

    private void expectFrame(String... systems) {
        game.frame(1);
        stage.log.expect((Object[]) systems);
    }

    @Test
    void oneThatIsAddedAtAPassedPlaceFirstRunsInTheNextFrame() {
        stage.add(new Keys(), new Weather().once(() -> stage.insert(1, new Wind())), new Paint());
        expectFrame("Keys", "Weather", "Paint");
        expectFrame("Keys", "Wind", "Weather", "Paint");
    }

    @Test
    void aListedSystemHasPassedItsOwnPlace() {
        stage.add(new Keys().once(() -> stage.insert(0, new Wind())), new Paint().once(() -> {
                    stage.insert(2, new Rain());
                    stage.add(new Weather());
                }));
        expectFrame("Keys", "Paint", "Weather");
        expectFrame("Wind", "Keys", "Rain", "Paint", "Weather");
    }

    @Test
    void oneThatIsAddedRightBehindTheRunningOneRunsAtOnce() {
        stage.add(new Weather().once(() -> stage.insert(1, new Wind())), new Paint());
        expectFrame("Weather", "Wind", "Paint");
    }

    @Test
    void aSystemThatMovesItselfToTheEndSkipsNoOther() {
        Actor weather = new Weather();
        stage.add(weather, new Wind(), new Paint());
        weather.once(() -> {
            stage.actors.remove(weather);
            stage.add(new Rain(), weather);
        });
        expectFrame("Weather", "Wind", "Paint", "Rain");
    }

    @Test
    void aChangeThatKeepsTheNumberOfSystemsIsSeenInTime() {
        stage.add(new Weather().once(() -> stage.replace(2, new Rain())), new Keys(), new Wind(), new Paint());
        expectFrame("Weather", "Keys", "Rain", "Paint");
        stage.actors.get(2).once(() -> stage.replace(0, new Wind()));
        expectFrame("Weather", "Keys", "Rain", "Paint");
        stage.actors.get(0).once(() -> stage.replace(0, new Weather()));
        expectFrame("Wind", "Weather", "Keys", "Rain", "Paint");
    }

    @Test
    void aListedSystemThatTakesAnothersPlaceFarAheadRunsInThatFrame() {
        stage.add(new Weather().once(() -> stage.replace(2, new Keys())), new Wind(), new Rain(), new Paint());
        expectFrame("Weather", "Wind", "Keys", "Paint");
    }

    @Test
    void setEnabledTurnsOnOneThatAnErrorStopped() {
        stage.add(new Wind().once(() -> {
            throw new IllegalStateException();
        }));
        game.setErrorHandler((system, subject, e) -> stage.log.add("failed"));
        assertThat(game.isEnabled(Wind.class)).isTrue();
        expectFrame("Wind", "failed");
        expectFrame();
        assertThat(game.isEnabled(Wind.class)).isFalse();
        game.setEnabled(Wind.class, true);
        assertThat(game.isEnabled(Wind.class)).isTrue();
        expectFrame("Wind");
    }

    @Test
    void setEnabledReachesNoSystemThatIsExcludedOrAbsent() {
        stage.add(new Wind(), new Cheat(), new Paint());
        game.setEnabled(Actor.class, false);
        expectFrame("Paint");
        game.setEnabled(Actor.class, true);
        expectFrame("Wind", "Paint");
        assertThrows(IllegalArgumentException.class, () -> game.setEnabled(Rain.class, true));
        assertThrows(IllegalArgumentException.class, () -> game.isEnabled(Rain.class));
    }

    private long readsInAFrameOf(int systems) {
        stage.actors.clear();
        stage.add(new Keys());
        for (int i = 0; i < systems; i++) {
            Actor actor = new Actor();
            actor.script = () -> game.fire(new Click());
            stage.add(actor);
        }
        stage.add(new Paint());
        game.frame(1);
        stage.reads = 0;
        game.frame(1);
        return stage.reads;
    }

    @Test
    void aFrameReadsEachSystemOnlyAFewTimes() {
        assertThat(readsInAFrameOf(50)).isAtLeast(50);
        assertThat(readsInAFrameOf(500)).isAtMost(6 * 500);
    }
}
