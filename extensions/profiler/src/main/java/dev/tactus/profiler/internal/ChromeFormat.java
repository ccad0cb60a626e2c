package dev.tactus.profiler.internal;

import com.google.gson.stream.JsonWriter;
import dev.tactus.runtime.Node;
import java.io.IOException;
import java.io.Writer;
import java.util.IdentityHashMap;
import java.util.Locale;

/**
 * Writes spans in Chrome's trace event format, in the order in which they ended. The schedule's page reads {@code
 * otherData}, to tell whether the trace is its own, and the {@code args} of each call.
 */
public final class ChromeFormat {
    private static final int VERSION = 1;
    private static final double NANOS_PER_MICRO = 1e3;

    private final JsonWriter json;
    private final NodeTable nodes;
    private final IdentityHashMap<Track, Integer> threadIds = new IdentityHashMap<>();

    private ChromeFormat(JsonWriter json, NodeTable nodes) {
        this.json = json;
        this.nodes = nodes;
    }

    /** Writes a {@link Spans#copyFrom copy} of a game's spans. */
    public static void write(Spans copy, NodeTable nodes, String fingerprint, Writer out) throws IOException {
        JsonWriter json = new JsonWriter(out);
        ChromeFormat format = new ChromeFormat(json, nodes);
        json.beginObject().name("traceEvents").beginArray();
        copy.visit(0, copy.count(), format::span);
        json.endArray().name("otherData").beginObject();
        json.name("tactusTraceVersion").value(VERSION);
        json.name("fingerprint").value(fingerprint);
        json.name("replacedSpans").value(copy.leftOut());
        format.nodes();
        json.endObject().endObject().flush();
    }

    /** A fingerprint sees neither phases nor threads, and times depend on both. */
    private void nodes() throws IOException {
        json.name("nodes").beginArray();
        for (Node node : nodes.all()) {
            if (node.kind().isDynamic()) {
                break;
            }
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

    private void span(Span span) throws IOException {
        if (span.row == Span.FRAME) {
            beginSpan("frame", span);
            json.name("name").value("frame").endObject();
            return;
        }
        Node node = nodes.get(span.row);
        if (span.cost == Span.NO_CALL) {
            beginSpan("chunk", span);
        } else if (!node.isConcurrent()) {
            beginSpan(node.kind().name().toLowerCase(Locale.ROOT), span);
        } else {
            beginEvent("i", threadId(span.track));
            json.name("ts").value(span.end / NANOS_PER_MICRO).name("cat").value("join");
        }
        json.name("name").value(NodeTable.shortName(node.name()));
        json.name("args").beginObject().name("id").value(node.name());
        if (span.cost != Span.NO_CALL) {
            json.name("cost").value(span.cost / NANOS_PER_MICRO);
        }
        if (span.bytes != JvmCounters.UNKNOWN) {
            json.name("bytes").value(span.bytes);
        }
        json.endObject().endObject();
    }

    private void beginSpan(String category, Span span) throws IOException {
        beginEvent("X", threadId(span.track));
        json.name("ts").value(span.start / NANOS_PER_MICRO);
        json.name("dur").value((span.end - span.start) / NANOS_PER_MICRO);
        json.name("cat").value(category);
    }

    /** Names the track when it is first met. */
    private int threadId(Track track) throws IOException {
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
