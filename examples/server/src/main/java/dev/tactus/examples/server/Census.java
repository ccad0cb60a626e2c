package dev.tactus.examples.server;

import dev.tactus.examples.server.host.Seated;
import dev.tactus.runtime.Dispatcher;
import java.util.SortedMap;
import java.util.TreeMap;

/** A plug-in, which the server's schedule knows nothing of. It counts the logins of each room. */
final class Census {
    final SortedMap<Integer, Integer> loginsByRoom = new TreeMap<>();

    Census(Dispatcher server) {
        server.subscribe(Seated.class, seated -> loginsByRoom.merge(seated.room(), 1, Integer::sum));
    }
}
