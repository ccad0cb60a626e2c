package dev.tactus.inspector;

import static com.google.common.truth.Truth.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.tactus.phases.Draw;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Workers;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ViewTest extends InspectedTown {
    static volatile Object kept;

    private static Stream<JsonObject> objects(JsonElement array) {
        return array.getAsJsonArray().asList().stream().map(JsonElement::getAsJsonObject);
    }

    private JsonObject row(String system, int frames) {
        int node = page.node(system);
        JsonElement rows = page.await(
                "rows", latest -> latest.getAsJsonObject().get("frames").getAsInt() == frames);
        return objects(rows.getAsJsonObject().get("rows"))
                .filter(row -> row.get("node").getAsInt() == node)
                .findFirst()
                .orElseThrow();
    }

    private List<JsonObject> spansOf(String system, JsonObject frame) {
        int node = page.node(system);
        return objects(frame.get("spans"))
                .filter(span -> span.get("node").getAsInt() == node)
                .toList();
    }

    @Test
    void theScheduleAndThePagesFilesComeFromNoBuildFolder() {
        JsonObject schedule = page.get("games/1/schedule").json();
        assertThat(schedule.get("fingerprint").getAsString())
                .isEqualTo(game.plan().fingerprint());
        assertThat(page.get("theme.css").text()).contains("color");
    }

    @Test
    void aRowHasItsCallsItsBytesAndWhyItWasSkipped() throws IOException {
        frames(600);
        town.work = name -> {
            if (name.equals("bake")) {
                kept = new byte[100_000];
            }
        };
        frames(100);
        frames(1);
        // The window holds whole hundreds, and now the frames from 201 on. An open page may have an earlier one of 501.
        page.close();
        page = new Page(inspector);

        assertThat(row("bake", 501).get("calls").getAsInt()).isEqualTo(501);
        assertThat(row("bake", 501).get("bytes").getAsInt()).isWithin(100).of(101 * 100_016 / 501);
        assertThat(row("sell", 501).get("bytes").getAsInt()).isLessThan(100);
        assertThat(row("sleep", 501).get("skipped").getAsString()).isEqualTo("STATE");
        assertThat(row("sleep", 501).get("skippedFrame").getAsInt()).isEqualTo(701);
    }

    @Test
    void theLatest600FramesAreKeptAndMakeTheTrace() {
        frames(1_000);

        assertThat(page.get("games/1/frames/400").status()).isEqualTo(404);
        assertThat(page.get("games/1/frames/401").json().get("complete").getAsBoolean())
                .isTrue();
        JsonElement events = page.get("games/1/trace").json().get("traceEvents");
        assertThat(objects(events)
                        .filter(event -> event.get("name").getAsString().equals("frame"))
                        .count())
                .isEqualTo(600);
    }

    @Test
    void aFrameSaysWhoRanWhenAndOnWhichThread() {
        town.work = name -> time.pass(Duration.ofMillis(name.equals("draw") ? 3 : 2));
        frames(1);
        JsonObject frame = page.get("games/1/frames/1").json();

        JsonObject bake = spansOf("bake", frame).get(0);
        assertThat(bake.get("start").getAsDouble()).isEqualTo(3_000);
        assertThat(bake.get("time").getAsDouble()).isEqualTo(2_000);
        assertThat(frame.getAsJsonArray("threads")
                        .get(bake.get("thread").getAsInt())
                        .getAsString())
                .isEqualTo(Thread.currentThread().getName());
        assertThat(spansOf("count", frame).stream().map(span -> span.has("chunk") ? "chunk" : "join"))
                .containsExactly("chunk", "join")
                .inOrder();
    }

    @Test
    void aFrameOfTooManyCallsSaysSoAndItsRowsStayExact() {
        Integer bell = 1;
        town.work = name -> {
            for (int i = 0; i < 100_000 && name.equals("bake"); i++) {
                game.fire(bell);
            }
        };
        frames(1);
        town.work = name -> {};
        frames(1);

        assertThat(row("ring", 2).get("calls").getAsInt()).isEqualTo(100_000);
        assertThat(page.get("games/1/frames/1").text()).contains("\"complete\":false");
    }

    @Test
    void neitherAStopNorAFreezePushesFramesOut() {
        frames(3);
        page.command("{do: stop}");
        frames(1_000);
        page.command("{do: stepFrame}");
        frames(2);
        page.command("{do: freeze}");
        page.command("{do: continue}");
        frames(1_000);

        assertThat(Stream.of(1, 3, 4, 1_004, 1_005, 2_000)
                        .filter(number -> page.get("games/1/frames/" + number).status() == 200))
                .containsExactly(1, 3, 1_004);
    }

    @Test
    void theStatusCountsWhatWaits() {
        inspector.setBudget(0.05);
        frames(1);
        game.fire("letter");
        game.post(1);
        game.tasks().delay(9, () -> {});

        JsonObject status = page.awaitStatus(
                "{budget: 50000, posted: 1, tasks: 1, waiting: [{node: %d, events: 1}], dropped: [{node: %d, steps: 9}]}",
                page.node("read"), page.node("tick"));
        assertThat(objects(status.get("states"))
                        .filter(state -> state.get("current").getAsBoolean())
                        .map(state -> state.get("id").getAsString()))
                .containsExactly(Town.Day.class.getCanonicalName());
    }

    @Test
    void aNameStaysOneStringWhateverItHolds() {
        String name = "\n\nevent: end\ndata: </script>\"";
        game.bind(Update.class, name, 0, dt -> {});
        frames(1);

        assertThat(row(name + " (callback)", 1).get("calls").getAsInt()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bake", "count"})
    void aHungFrameNamesItsSystemAndStack(String system) {
        Semaphore gate = new Semaphore(0);
        town.work = name -> {
            if (name.equals(system)) {
                time.pass(Duration.ofSeconds(1));
                gate.acquireUninterruptibly();
            }
        };
        CompletableFuture<Void> hung = CompletableFuture.runAsync(() -> frames(1));
        try {
            JsonElement hang = page.await("hang", latest -> latest.toString().contains("Semaphore.acquire"));
            JsonObject culprit =
                    objects(hang.getAsJsonObject().get("threads")).toList().get(0);
            assertThat(culprit.get("node").getAsInt()).isEqualTo(page.node(system));
            assertThat(culprit.get("stack").toString())
                    .contains("\"dev.tactus.inspector.Town." + system + "(Town.java:");
        } finally {
            gate.release();
            hung.join();
        }
        page.await("hang", JsonElement::isJsonNull);
    }

    @Test
    void theWaitBetweenThePartsOfAFrameIsNoHang() {
        Games games = new Games(time);
        games.add(game);
        game.beginFrame(0.01);
        game.run(Draw.class);
        time.pass(Duration.ofSeconds(2));

        assertThat(games.all().get(0).hangs.find(row -> true)).isEmpty();
    }

    @Test
    void aClosedDispatcherDropsOutAndThePageIsTold() {
        inspector.watch(game);
        inspector.watch(new TownDispatcher(new Town(Workers.serial())));
        game.close();

        assertThat(page.await("end", end -> true).toString()).contains("game");
        assertThat(page.get("games").text()).isEqualTo("[{\"id\":2,\"name\":\"dev.tactus.inspector.TownDispatcher\"}]");
        assertThat(page.get("games/1/schedule").status()).isEqualTo(404);
    }
}
