package dev.tactus.runtime.internal.levels;

import dev.tactus.runtime.internal.turn.ParallelTurn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The dispatchers and systems that use one population. Rooms that only read it may meet it on different threads, hence
 * the lock. A change runs beside no reader, so it reads {@link #dueTimes} without.
 */
final class PopulationUsers<T> {
    final List<DueTimes<T>> dueTimes = new ArrayList<>();
    private final List<PopulationUser> all = new ArrayList<>();
    private final Map<PopulationUser, @Nullable DueTimes<T>> byUser = new HashMap<>();
    private int sizeAfterSweep;

    synchronized @Nullable DueTimes<T> dueTimesOf(PopulationUser system) {
        return byUser.get(system);
    }

    synchronized void add(PopulationUser user, @Nullable DueTimes<T> times) {
        // Sweeping only when the list has doubled keeps the cost of a newcomer constant.
        if (all.size() > 2 * sizeAfterSweep) {
            sweep();
        }
        register(user, times);
    }

    private void register(PopulationUser user, @Nullable DueTimes<T> times) {
        if (!byUser.containsKey(user)) {
            all.add(user);
        }
        byUser.put(user, times);
        if (times != null) {
            dueTimes.add(times);
        }
    }

    /** Forgets the users that are gone. */
    private synchronized void sweep() {
        List<PopulationUser> before = new ArrayList<>(all);
        all.clear();
        dueTimes.clear();
        for (PopulationUser user : before) {
            DueTimes<T> times = byUser.remove(user);
            if (!user.isGone()) {
                register(user, times);
            }
        }
        sizeAfterSweep = all.size();
    }

    synchronized void dropDueTimes() {
        for (DueTimes<T> times : dueTimes) {
            times.pass.cancel();
        }
        dueTimes.clear();
        for (PopulationUser user : all) {
            byUser.put(user, null);
        }
    }

    synchronized int longestWakeStreak(int slot) {
        int longest = 0;
        for (DueTimes<T> times : dueTimes) {
            longest = Math.max(longest, times.isUnused() ? 0 : times.streaks.length(slot));
        }
        return longest;
    }

    /** Refuses parallel code. A room's system counts as serial, but not to the server in whose section it runs. */
    void prepareChange() {
        if (ParallelTurn.current() != null) {
            ParallelTurn.requireSerial("change a population");
            synchronized (this) {
                for (int i = 0; i < all.size(); i++) {
                    all.get(i).guard.requireOutsideSection("change", "a population");
                }
            }
        }
        for (int i = 0; i < dueTimes.size(); i++) {
            if (dueTimes.get(i).isUnused()) {
                sweep();
            }
        }
    }
}
