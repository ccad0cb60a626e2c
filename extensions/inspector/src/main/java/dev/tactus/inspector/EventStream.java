package dev.tactus.inspector;

import java.io.IOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Tells one page what has changed, as server-sent events. It reads what the game has recorded, and the game does not know
 * of it. So nothing is queued for a slow page, which only misses frames.
 */
final class EventStream {
    private static final long TICK_MILLIS = 100;
    private static final int TICKS_FOR_ROWS = 5;

    /** Taking a stack stops the JVM for a moment. */
    private static final int TICKS_FOR_STACKS = 10;

    private static final String NO_HANG = "null";

    private final Games games;
    private final WatchedGame game;
    private final Writer out;
    private final Map<String, String> lastSent = new HashMap<>();
    private int nodesSent = -1;
    private long nextSerial;
    private long hangTicks;

    EventStream(Games games, WatchedGame game, Writer out) {
        this.games = games;
        this.game = game;
        this.out = out;
        lastSent.put("hang", NO_HANG);
    }

    void run() throws IOException, InterruptedException {
        long tick = 0;
        do {
            boolean gameIsOpen = games.find(game.id).isPresent();
            if (!games.isOpen()) {
                break;
            }
            sendNews(tick == 0, tick % TICKS_FOR_ROWS == 0 || !gameIsOpen);
            if (!gameIsOpen) {
                send("end", "{\"reason\":\"game\"}");
                return;
            }
            // A comment. Only a write finds out that the page has gone.
            out.write(":\n");
            out.flush();
            tick++;
        } while (!games.awaitClosing(TICK_MILLIS));
        send("end", "{\"reason\":\"inspector\"}");
    }

    private void sendNews(boolean first, boolean withRows) throws IOException {
        List<Recording.Frame> frames = game.recording.framesFrom(nextSerial);
        Map<String, String> news = new LinkedHashMap<>();
        if (withRows) {
            news.put("rows", Messages.rows(game.recording.rows));
        }
        news.put("status", Messages.status(game, games.budgetSeconds));
        addHang(news);

        sendIfChanged("games", Messages.games(games));
        // Asked for last and sent first, so that the page knows every node that the rest names.
        int nodes = game.nodes.all().size();
        if (nodes != nodesSent) {
            nodesSent = nodes;
            send("nodes", Messages.nodes(game));
        }
        if (first || !frames.isEmpty()) {
            send("frames", Messages.text(json -> FrameJson.summaries(frames, json)));
        }
        if (!frames.isEmpty()) {
            nextSerial = frames.get(frames.size() - 1).serial + 1;
        }
        for (Map.Entry<String, String> event : news.entrySet()) {
            sendIfChanged(event.getKey(), event.getValue());
        }
    }

    private void addHang(Map<String, String> news) throws IOException {
        HangWatch.Hang hang =
                game.hangs.find(row -> !game.nodes.get(row).isPhase()).orElse(null);
        if (hang == null) {
            hangTicks = 0;
            news.put("hang", NO_HANG);
        } else if (hangTicks++ % TICKS_FOR_STACKS == 0) {
            news.put("hang", Messages.hang(hang, game.frame));
        }
    }

    private void sendIfChanged(String name, String data) throws IOException {
        if (!data.equals(lastSent.put(name, data))) {
            send(name, data);
        }
    }

    private void send(String name, String data) throws IOException {
        out.append("event: ").append(name).append("\ndata: ").append(data).append("\n\n");
    }
}
