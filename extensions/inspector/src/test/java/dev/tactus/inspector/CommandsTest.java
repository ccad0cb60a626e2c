package dev.tactus.inspector;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.phases.Update;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

final class CommandsTest extends InspectedTown {
    private static final String WHOLE = "draw bake sell count";

    @Test
    void aCommandWaitsForTheNextFrame() {
        page.command("{do: pause}");
        page.awaitStatus("{pending: 1}");
        assertThat(game.clock().isPaused()).isFalse();

        assertThat(frame()).isEqualTo("draw");
        page.awaitStatus("{pending: 0, paused: true, changes: [{do: pause, id: 1}]}");
    }

    @Test
    void undoPutsBackWhatTheGameHadAndNotADefault() {
        game.clock().setScale(2);
        page.command("{do: scale, scale: 0.5}");
        page.command("{do: scale, scale: 0.25}");
        frame();
        page.awaitStatus("{scale: 0.25, changes: [{do: scale, scale: 0.25, id: 1}]}");

        page.command("{do: undo, change: 1}");
        frame();
        assertThat(game.clock().scale()).isEqualTo(2);
        page.awaitStatus("{scale: 2, changes: []}");
    }

    @Test
    void aChangeThatTheGameHasPutBackLeavesTheList() {
        page.command("{do: toggle, node: %d, on: false}", page.node("sell"));
        assertThat(frame()).isEqualTo("draw bake count");
        page.awaitStatus("{off: [%d]}", page.node("sell"));

        game.setEnabled(Town.class, "sell", true);
        frame();
        page.awaitStatus("{off: [], changes: []}");
    }

    @Test
    void systemsPhasesAndCallbacksCanBeHeld() {
        game.bind(Update.class, "mod", 0, dt -> town.work.accept("mod"));
        frame();
        for (String node : List.of("bake", "count", "Draw", "mod (callback)")) {
            page.command("{do: hold, node: %d}", page.node(node));
        }
        assertThat(frame()).isEqualTo("sell");

        page.command("{do: release, node: %d}", page.node("count"));
        assertThat(frame()).isEqualTo("sell count");
        page.awaitStatus("{held: [%d, %d, %d]}", page.node("Draw"), page.node("bake"), page.node("(callback)"));
    }

    @Test
    void aStoppedGameIsDrawnAndStepsBySystemsAndByFrames() {
        page.command("{do: stop}");
        assertThat(frame()).isEqualTo("draw");
        page.awaitStatus("{stopped: true, next: %d}", page.node("bake"));

        page.command("{do: stepSystem}");
        page.command("{do: stepSystem}");
        page.command("{do: stepFrame}");
        page.command("{do: stepFrame}");
        List<String> ran = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            ran.add(frame());
        }
        assertThat(ran)
                .containsExactly("draw bake", "draw sell", "draw count", WHOLE, "draw")
                .inOrder();

        page.command("{do: continue}");
        assertThat(frame()).isEqualTo(WHOLE);
        page.awaitStatus("{stopped: false, changes: []}");
    }

    @Test
    void undoingASubStateLeavesItsParentToo() {
        frame();
        page.command("{do: state, state: '%s'}", Town.Midnight.class.getCanonicalName());
        assertThat(frame()).contains("sleep");
        assertThat(game.inState(Town.Midnight.class)).isTrue();

        page.command("{do: undo, change: 1}");
        frame();
        assertThat(game.inState(Town.Day.class)).isTrue();
    }

    @Test
    void undoAllPutsEverythingBack() {
        frame();
        page.command("{do: state, state: '%s'}", Town.Night.class.getCanonicalName());
        frame();
        page.command("{do: state, state: '%s'}", Town.Midnight.class.getCanonicalName());
        page.command("{do: hold, node: %d}", page.node("Draw"));
        page.command("{do: toggle, node: %d, on: false}", page.node("sell"));
        page.command("{do: pause}");
        page.command("{do: freeze}");
        page.command("{do: stop}");
        assertThat(frame()).isEmpty();

        page.command("{do: undoAll}");
        assertThat(frame()).isEqualTo(WHOLE);
        page.awaitStatus("{frame: 4, frozen: false, stopped: false, changes: []}");
    }

    @Test
    void closingTheInspectorEndsEveryHold() {
        page.command("{do: hold, node: %d}", page.node("sell"));
        page.command("{do: stop}");
        frame();
        page.command("{do: pause}");
        inspector.close();

        assertThat(frame()).isEqualTo(WHOLE);
        assertThat(frame()).isEqualTo(WHOLE);
    }

    @Test
    void aBadCommandGetsItsReasonAndChangesNothing() {
        String[][] reasons = {
            {"", "not a JSON object"},
            {"[1]", "not a JSON object"},
            {"{\"do\":\"pause\"} more", "not a JSON object"},
            {"[".repeat(4_000), "not a JSON object"},
            {"{}", "needs \"do\""},
            {"{\"do\":\"dance\"}", "no command \"dance\""},
            {"{\"do\":\"scale\",\"scale\":\"2\"}", "as a number"},
            {"{\"do\":\"scale\",\"scale\":-1}", "from 0 to 100"},
            {"{\"do\":\"scale\",\"scale\":1e999}", "from 0 to 100"},
            {"{\"do\":\"hold\",\"node\":1.5}", "a whole number"},
            {"{\"do\":\"hold\",\"node\":4294967297}", "no node 4294967297"},
            {"{\"do\":\"hold\",\"node\":" + page.node("ring") + "}", "Town.ring cannot be held"},
            {"{\"do\":\"toggle\",\"on\":true,\"node\":" + page.node("bake") + "}", "Town.bake has no @Toggle"},
            {"{\"do\":\"state\",\"state\":\"java.lang.String\"}", "no state \"java.lang.String\""}
        };
        for (String[] reason : reasons) {
            Page.Answer answer = page.post(reason[0]);
            assertThat(answer.text()).contains(reason[1]);
            assertThat(answer.status()).isEqualTo(400);
        }
        assertThat(frame()).isEqualTo(WHOLE);
        page.awaitStatus("{frame: 1, scale: 1, changes: []}");
    }

    @Test
    void onlySoManyCommandsWaitForAGameThatRunsNoFrames() {
        for (int i = 0; i < 64; i++) {
            page.command("{do: resume}");
        }
        assertThat(page.post("{\"do\":\"pause\"}").status()).isEqualTo(429);
        assertThat(frame()).isEqualTo(WHOLE);
    }
}
