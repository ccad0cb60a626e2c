package dev.tactus.profiler;

import com.google.gson.stream.JsonWriter;
import dev.tactus.runtime.Node;
import java.io.IOException;
import java.io.Writer;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Writes spans in Chrome's trace event format, in the order in which they ended. The schedule's page reads {@code
 * otherData}, to tell whether the trace is its own, and the {@code args} of each call.
 */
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

    static void write(Spans spans, List<Node> nodes, String fingerprint, Writer out) throws IOException {
        JsonWriter json = new JsonWriter(out);
        ChromeFormat format = new ChromeFormat(json, nodes);
        json.beginObject().name("traceEvents").beginArray();
        long replaced = spans.forEach(format::span);
        json.endArray().name("otherData").beginObject();
        json.name("tactusTraceVersion").value(VERSION);
        json.name("fingerprint").value(fingerprint);
        json.name("replacedSpans").value(replaced);
        format.nodes();
        json.endObject().endObject().flush();
    }

    /** A fingerprint sees neither phases nor threads, and times depend on both. */
    private void nodes() throws IOException {
        json.name("nodes").beginArray();
        for (Node node : nodes) {
            json.beginObject().name("id").value(node.name());
            json.name("kind").value(node.isPhase() ? "phase" : "system");
            Node parent = node.parent();
            if (parent != null) {
                json.name("parent").value(parent.name());
            }
            json.name("concurrent").value(node.isConcurrent()).endObject();
        }
        json.endArray();
    }

    private void span(int subject, long start, long end, long cost, Spans.Track track) throws IOException {
        if (subject == Spans.FRAME) {
            beginSpan("frame", start, end, track);
            json.name("name").value("frame").endObject();
            return;
        }
        Node node = nodes.get(subject);
        if (!node.isConcurrent()) {
            beginSpan(node.isPhase() ? "phase" : "system", start, end, track);
        } else if (cost == Spans.NO_CALL) {
            beginSpan("chunk", start, end, track);
        } else {
            beginEvent("i", threadId(track));
            json.name("ts").value(end / NANOS_PER_MICRO).name("cat").value("join");
        }
        json.name("name").value(Text.shortName(node.name()));
        json.name("args").beginObject().name("id").value(node.name());
        if (cost != Spans.NO_CALL) {
            json.name("cost").value(cost / NANOS_PER_MICRO);
        }
        json.endObject().endObject();
    }

    private void beginSpan(String category, long start, long end, Spans.Track track) throws IOException {
        beginEvent("X", threadId(track));
        json.name("ts").value(start / NANOS_PER_MICRO);
        json.name("dur").value((end - start) / NANOS_PER_MICRO);
        json.name("cat").value(category);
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
