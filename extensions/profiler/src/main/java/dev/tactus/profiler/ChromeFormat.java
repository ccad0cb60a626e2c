package dev.tactus.profiler;

import com.google.gson.stream.JsonWriter;
import dev.tactus.runtime.Node;
import java.io.IOException;
import java.io.Writer;
import java.util.IdentityHashMap;
import java.util.List;

/** Writes spans in Chrome's trace event format. The HTML page reads {@code cat}, {@code dur} and {@code args.id}. */
final class ChromeFormat {
    private static final int VERSION = 1;
    private static final double NANOS_PER_MICRO = 1e3;

    private final JsonWriter json;
    private final List<Node> nodes;
    private final IdentityHashMap<Spans.Track, Integer> threadIds = new IdentityHashMap<>();

    private ChromeFormat(JsonWriter json, List<Node> nodes) {
        this.json = json;
        this.nodes = nodes;
    }

    static void write(Spans spans, List<Node> nodes, Writer out) throws IOException {
        JsonWriter json = new JsonWriter(out);
        json.beginObject();
        json.name("otherData")
                .beginObject()
                .name("tactusTraceVersion")
                .value(VERSION)
                .endObject();
        json.name("traceEvents").beginArray();
        spans.forEach(new ChromeFormat(json, nodes)::span);
        json.endArray().endObject().flush();
    }

    private void span(int subject, long start, long end, Spans.Track track) throws IOException {
        beginEvent("X", threadId(track));
        json.name("ts").value(start / NANOS_PER_MICRO);
        json.name("dur").value((end - start) / NANOS_PER_MICRO);
        if (subject == Spans.FRAME) {
            json.name("cat").value("frame").name("name").value("frame");
        } else {
            Node node = nodes.get(subject);
            json.name("cat").value(category(node));
            json.name("name").value(Text.shortName(node.name()));
            json.name("args").beginObject().name("id").value(node.name()).endObject();
        }
        json.endObject();
    }

    private static String category(Node node) {
        if (node.isPhase()) {
            return "phase";
        }
        return node.isConcurrent() ? "chunk" : "system";
    }

    /** Names the track when it is first met. */
    private int threadId(Spans.Track track) throws IOException {
        Integer id = threadIds.get(track);
        if (id == null) {
            id = threadIds.size() + 1;
            threadIds.put(track, id);
            beginEvent("M", id);
            json.name("name").value("thread_name");
            json.name("args").beginObject().name("name").value(track.name).endObject();
            json.endObject();
        }
        return id;
    }

    private void beginEvent(String type, int threadId) throws IOException {
        json.beginObject()
                .name("ph")
                .value(type)
                .name("pid")
                .value(1)
                .name("tid")
                .value(threadId);
    }
}
