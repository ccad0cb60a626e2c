package dev.tactus.examples.server.host;

import dev.tactus.Shared;
import java.net.SocketAddress;
import java.util.HashMap;
import java.util.Map;

/**
 * Counts each sender's datagrams that wait for a tick. {@code post} has one limit for all senders, so without this one
 * of them could use it up.
 */
@Shared
final class Backlog {
    private static final int MAX_EACH = 64;

    /** With {@link #MAX_EACH}, this stays under the limit of {@code post}. */
    private static final int MAX_SENDERS = 1000;

    private final Map<SocketAddress, Integer> waiting = new HashMap<>();

    synchronized boolean admit(SocketAddress sender) {
        int count = waiting.getOrDefault(sender, 0);
        if (count == MAX_EACH || (count == 0 && waiting.size() == MAX_SENDERS)) {
            return false;
        }
        waiting.put(sender, count + 1);
        return true;
    }

    synchronized void release(SocketAddress sender) {
        waiting.computeIfPresent(sender, (unused, count) -> count == 1 ? null : count - 1);
    }
}
