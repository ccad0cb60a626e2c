package dev.tactus.inspector;

import static dev.tactus.inspector.Messages.micros;

import com.google.gson.stream.JsonWriter;
import dev.tactus.inspector.Recording.Field;
import dev.tactus.inspector.Recording.Frame;
import dev.tactus.profiler.internal.Span;
import dev.tactus.profiler.internal.Track;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Frames as the page reads them. */
final class FrameJson {
    private FrameJson() {}

    static void summaries(List<Frame> frames, JsonWriter json) throws IOException {
        json.beginArray();
        for (Frame frame : frames) {
            summary(frame, json.beginObject());
            json.endObject();
        }
        json.endArray();
    }

    private static void summary(Frame frame, JsonWriter json) throws IOException {
        json.name("n").value(frame.get(Field.NUMBER));
        json.name("start").value(micros(frame.get(Field.START)));
        json.name("time").value(micros(frame.get(Field.END) - frame.get(Field.START)));
        json.name("gc").value(micros(frame.get(Field.GC)));
        json.name("gcBefore").value(micros(frame.get(Field.GC_BEFORE)));
        json.name("outside").value(micros(frame.get(Field.OUTSIDE_SYSTEMS)));
        json.name("bytes").value(frame.get(Field.BYTES));
        json.name("top").value(frame.get(Field.COSTLIEST_ROW));
    }

    /** Who ran when, and on which thread. The driving thread is the first. */
    static void detail(WatchedGame game, Frame frame, JsonWriter json) throws IOException {
        summary(frame, json.beginObject());
        List<Track> tracks = new ArrayList<>();
        long end = frame.get(Field.END_SPAN);
        // The span of the frame itself follows those that it holds.
        game.recording.spans.visit(end, end + 1, span -> tracks.add(span.track));
        json.name("spans").beginArray();
        long lost = game.recording.spans.visit(frame.get(Field.FIRST_SPAN), end, span -> {
            if (!tracks.contains(span.track)) {
                tracks.add(span.track);
            }
            json.beginObject().name("node").value(span.row);
            json.name("thread").value(tracks.indexOf(span.track));
            json.name("start").value(micros(span.start - frame.get(Field.START)));
            json.name("time").value(micros(span.end - span.start));
            if (span.cost != Span.NO_CALL) {
                json.name("cost").value(micros(span.cost)).name("bytes").value(span.bytes);
            }
            if (span.cost == Span.NO_CALL || game.nodes.get(span.row).isConcurrent()) {
                json.name(span.cost == Span.NO_CALL ? "chunk" : "join").value(true);
            }
            json.endObject();
        });
        json.endArray().name("complete").value(lost == 0);
        json.name("threads").beginArray();
        for (Track track : tracks) {
            json.value(track.name);
        }
        json.endArray().endObject();
    }
}
