package dev.tactus.profiler;

import static com.google.common.truth.Truth.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.Schedule;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Workers;
import java.io.IOException;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class TraceTest {
    private final Shop shop = new Shop();
    private final ShopDispatcher game = new ShopDispatcher(shop);

    private static JsonObject written(Trace trace) throws IOException {
        StringWriter json = new StringWriter();
        trace.writeTo(json);
        return JsonParser.parseString(json.toString()).getAsJsonObject();
    }

    private static List<JsonObject> events(Trace trace, String type) throws IOException {
        return written(trace).getAsJsonArray("traceEvents").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(event -> event.get("ph").getAsString().equals(type))
                .toList();
    }

    private static List<String> spans(Trace trace) throws IOException {
        return events(trace, "X").stream()
                .map(span -> "%s %s %s+%s"
                        .formatted(
                                span.get("cat").getAsString(),
                                span.get("name").getAsString(),
                                span.get("ts").getAsLong(),
                                span.get("dur").getAsLong()))
                .toList();
    }

    @Test
    void spansNestInMicrosecondsFromTheStart() throws IOException {
        Trace trace = Trace.attach(game, 100, shop.time);
        game.frame(0.01);
        assertThat(spans(trace))
                .containsAtLeast(
                        "system Shop.draw 0+2000",
                        "phase Draw 0+2000",
                        "system Shop.ring 2100+7",
                        "system Shop.serve 2000+107",
                        "chunk Shop.count 2107+30",
                        "phase Update 2000+137",
                        "frame frame 0+2137");
    }

    @Test
    void eachCallCostsWhatTheProfilerCharges() throws IOException {
        Trace trace = Trace.attach(game, 100, shop.time);
        Profiler profiler = Profiler.attach(game, shop.time);
        game.frame(0.01);
        Map<String, Long> costs = new HashMap<>();
        for (JsonElement event : written(trace).getAsJsonArray("traceEvents")) {
            JsonObject args = event.getAsJsonObject().getAsJsonObject("args");
            if (args != null && args.has("cost")) {
                costs.merge(args.get("id").getAsString(), args.get("cost").getAsLong() * 1_000, Long::sum);
            }
        }
        assertThat(profiler.timings()).hasSize(4);
        for (Timing timing : profiler.timings()) {
            assertThat(costs).containsEntry(timing.system(), timing.totalNanos());
        }
    }

    @Test
    void aTraceSaysWhichScheduleItIsOf() throws IOException {
        JsonObject about = written(Trace.attach(game)).getAsJsonObject("otherData");
        assertThat(about.get("fingerprint").getAsString()).isEqualTo(game.plan().fingerprint());
        assertThat(about.getAsJsonArray("nodes")).contains(JsonParser.parseString("""
                {id: "dev.tactus.profiler.Shop.count", kind: "system", parent: "dev.tactus.phases.Update", concurrent: true}"""));
    }

    @Test
    void aFullTraceKeepsTheLatestSpans() throws IOException {
        Trace trace = Trace.attach(game, 5, shop.time);
        for (int i = 0; i < 1_000; i++) {
            game.frame(0.01);
        }
        assertThat(spans(trace)).hasSize(5);
        assertThat(written(trace)
                        .getAsJsonObject("otherData")
                        .get("replacedSpans")
                        .getAsLong())
                .isGreaterThan(5_000);
        assertThat(spans(trace).get(4)).isEqualTo("frame frame " + 999 * 2_137 + "+2137");
    }

    @Schedule(instrument = true)
    record Meeting(Workers workers, CyclicBarrier barrier) {
        @Phase(Update.class)
        @Parallel
        static void left(CyclicBarrier barrier) throws Exception {
            barrier.await(1, TimeUnit.MINUTES);
        }

        @Phase(Update.class)
        @Parallel
        static void right(CyclicBarrier barrier) throws Exception {
            barrier.await(1, TimeUnit.MINUTES);
        }
    }

    @Test
    void eachThreadHasATrackWhoseNameStaysText() throws Exception {
        String name = "\"game\" </script>\n";
        try (Workers workers = Workers.of(2)) {
            var meeting = new TraceTest_MeetingDispatcher(new Meeting(workers, new CyclicBarrier(2)));
            Trace trace = Trace.attach(meeting);
            Thread driver = new Thread(() -> meeting.frame(0.01), name);
            driver.start();
            driver.join();

            assertThat(events(trace, "X").stream()
                            .filter(span -> span.get("cat").getAsString().equals("chunk"))
                            .map(span -> span.get("tid").getAsInt())
                            .toList())
                    .containsExactly(1, 2);
            assertThat(events(trace, "M").stream()
                            .map(track ->
                                    track.getAsJsonObject("args").get("name").getAsString())
                            .toList())
                    .contains(name);
        }
    }
}
