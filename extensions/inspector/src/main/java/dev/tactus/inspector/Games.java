package dev.tactus.inspector;

import dev.tactus.runtime.Instrumented;
import dev.tactus.runtime.TimeSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentNavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** The dispatchers that one inspector watches, by numbers that are never used again. */
final class Games {
    volatile double budgetSeconds = 1 / 60.0;

    private final ConcurrentNavigableMap<Long, WatchedGame> byId = new ConcurrentSkipListMap<>();
    private final AtomicBoolean open = new AtomicBoolean(true);
    private final CountDownLatch closing = new CountDownLatch(1);
    private final TimeSource time;
    private long lastId;

    Games(TimeSource time) {
        this.time = time;
    }

    @SuppressWarnings("ReferenceEquality") // A dispatcher is that very object.
    synchronized void add(Instrumented dispatcher) {
        if (!isOpen()) {
            throw new IllegalStateException("Cannot call watch: the inspector is closed. Start a new one.");
        }
        if (byId.values().stream().noneMatch(game -> game.dispatcher == dispatcher)) {
            WatchedGame game = new WatchedGame(++lastId, dispatcher, this, time);
            // Listed first, since another thread may close the dispatcher as soon as it has the listener.
            byId.put(game.id, game);
            try {
                dispatcher.addListener(game);
            } catch (RuntimeException e) {
                remove(game);
                throw e;
            }
        }
    }

    void remove(WatchedGame game) {
        byId.remove(game.id);
    }

    Optional<WatchedGame> find(long id) {
        return Optional.ofNullable(byId.get(id));
    }

    List<WatchedGame> all() {
        return new ArrayList<>(byId.values());
    }

    boolean isOpen() {
        return open.get();
    }

    /** Waits this long, or until the inspector closes. */
    boolean awaitClosing(long millis) throws InterruptedException {
        return closing.await(millis, TimeUnit.MILLISECONDS);
    }

    /** Returns whether it was open. Each game notices in its next frame, since only its own thread may change it. */
    boolean close() {
        boolean wasOpen = open.getAndSet(false);
        closing.countDown();
        byId.clear();
        return wasOpen;
    }
}
