package dev.tactus.inspector;

import com.google.gson.JsonObject;
import com.google.gson.stream.JsonWriter;
import dev.tactus.profiler.internal.JvmCounters;
import dev.tactus.profiler.internal.NodeTable;
import dev.tactus.runtime.Node;
import dev.tactus.runtime.SkipReason;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToLongFunction;

/** What the page is told, each as one line of JSON. Times are in microseconds, and a node is named by its row. */
final class Messages {
    private static final int MOST_STACK_LINES = 64;

    interface Content {
        void writeTo(JsonWriter json) throws IOException;
    }

    private Messages() {}

    static String text(Content content) throws IOException {
        StringWriter text = new StringWriter();
        content.writeTo(new JsonWriter(text));
        return text.toString();
    }

    static double micros(long nanos) {
        return nanos == JvmCounters.UNKNOWN ? JvmCounters.UNKNOWN : nanos / 1e3;
    }

    static String games(Games games) throws IOException {
        return text(json -> {
            json.beginArray();
            for (WatchedGame game : games.all()) {
                json.beginObject().name("id").value(game.id);
                json.name("name").value(game.dispatcher.getClass().getName()).endObject();
            }
            json.endArray();
        });
    }

    static String nodes(WatchedGame game) throws IOException {
        return text(json -> {
            json.beginArray();
            for (Node node : game.nodes.all()) {
                json.beginObject().name("id").value(node.name());
                json.name("kind").value(node.kind().name().toLowerCase(Locale.ROOT));
                if (node.kind().isDynamic()) {
                    json.name("name").value(NodeTable.shortName(node.name()));
                }
                Node parent = node.parent();
                if (parent != null) {
                    json.name("parent").value(parent.index());
                }
                if (Command.isHoldable(node)) {
                    json.name("holdable").value(true);
                }
                if (game.introspection.hasToggle(node)) {
                    json.name("toggle").value(true);
                }
                json.endObject();
            }
            json.endArray();
        });
    }

    static String rows(Rows rows) throws IOException {
        long frames = rows.frames();
        List<Rows.Row> all = rows.all();
        return text(json -> {
            json.beginObject().name("frames").value(Rows.windowUpTo(frames));
            json.name("rows").beginArray();
            for (int i = 0; i < all.size(); i++) {
                if (all.get(i).ranFrame != 0 || all.get(i).skipped != null) {
                    row(all.get(i), frames, json.beginObject().name("node").value(i));
                    json.endObject();
                }
            }
            json.endArray().endObject();
        });
    }

    private static void row(Rows.Row row, long frames, JsonWriter json) throws IOException {
        Rows.Sums sums = row.sumsUpTo(frames);
        long window = Math.max(1, Rows.windowUpTo(frames));
        json.name("calls").value(sums.calls);
        json.name("time").value(micros(sums.nanos / window));
        // Rounded up, so that 0 means no garbage at all.
        json.name("bytes").value(sums.bytes < 0 ? JvmCounters.UNKNOWN : (sums.bytes + window - 1) / window);
        json.name("most").value(micros(sums.mostNanos)).name("mostFrame").value(sums.mostFrame);
        json.name("ranFrame").value(row.ranFrame);
        SkipReason skipped = row.skipped;
        if (skipped != null) {
            json.name("skipped").value(skipped.name()).name("skippedFrame").value(row.skippedFrame);
        }
    }

    static String status(WatchedGame game, double budgetSeconds) throws IOException {
        return text(json -> {
            json.beginObject().name("pending").value(game.controls.waiting());
            json.name("frame").value(game.frame).name("budget").value(Math.round(budgetSeconds * 1e7) / 10.0);
            json.name("paused").value(game.dispatcher.clock().isPaused());
            json.name("scale").value(game.dispatcher.clock().scale());
            controls(game.controls, json);
            json.name("off").beginArray();
            for (Node node : game.dispatcher.nodes()) {
                if (!game.introspection.isEnabled(node)) {
                    json.value(node.index());
                }
            }
            json.endArray().name("failed").beginArray();
            for (int row = 0; row < game.nodes.all().size(); row++) {
                if (game.introspection.hasFailed(game.nodes.get(row))) {
                    json.value(row);
                }
            }
            json.endArray().name("states").beginArray();
            for (Class<?> state : game.introspection.states()) {
                json.beginObject().name("id").value(state.getCanonicalName());
                json.name("current").value(game.dispatcher.inState(state)).endObject();
            }
            json.endArray().name("posted").value(game.introspection.postedEvents());
            json.name("tasks").value(game.introspection.activeTasks());
            counts(game, "events", game.introspection::queuedEvents, json.name("waiting"));
            counts(game, "steps", game.introspection::droppedSteps, json.name("dropped"));
            json.endObject();
        });
    }

    private static void controls(Controls controls, JsonWriter json) throws IOException {
        json.name("stopped").value(controls.stopped);
        int next = controls.nextRow;
        if (next != NodeTable.NO_ROW) {
            json.name("next").value(next);
        }
        json.name("frozen").value(controls.isFrozen());
        json.name("held").beginArray();
        for (int row : controls.heldRows()) {
            json.value(row);
        }
        json.endArray().name("changes").beginArray();
        for (Changes.Change change : controls.changes.all()) {
            JsonObject entry = change.command.deepCopy();
            entry.addProperty("id", change.id);
            json.jsonValue(entry.toString());
        }
        json.endArray();
    }

    private static void counts(WatchedGame game, String name, ToLongFunction<Node> counter, JsonWriter json)
            throws IOException {
        json.beginArray();
        for (Node node : game.dispatcher.nodes()) {
            long count = counter.applyAsLong(node);
            if (count > 0) {
                json.beginObject().name("node").value(node.index());
                json.name(name).value(count).endObject();
            }
        }
        json.endArray();
    }

    static String hang(HangWatch.Hang hang, long frame) throws IOException {
        return text(json -> {
            json.beginObject().name("frame").value(frame).name("time").value(micros(hang.nanos));
            json.name("threads").beginArray();
            for (Map.Entry<Thread, Integer> thread : hang.rows.entrySet()) {
                json.beginObject().name("name").value(thread.getKey().getName());
                json.name("node").value(thread.getValue()).name("stack").beginArray();
                StackTraceElement[] stack = thread.getKey().getStackTrace();
                for (int i = 0; i < Math.min(stack.length, MOST_STACK_LINES); i++) {
                    json.value(line(stack[i]));
                }
                json.endArray().endObject();
            }
            json.endArray().endObject();
        });
    }

    /** Without the names of class loader and module, which the stack of another thread has from Java 9 on. */
    private static String line(StackTraceElement call) {
        return new StackTraceElement(
                        call.getClassName(), call.getMethodName(), call.getFileName(), call.getLineNumber())
                .toString();
    }
}
