package dev.tactus.stress;

import dev.tactus.ForEach;
import dev.tactus.From;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.Shared;
import dev.tactus.Synchronize;
import dev.tactus.phases.PostUpdate;
import dev.tactus.phases.Startup;
import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;
import dev.tactus.runtime.Tasks;
import dev.tactus.runtime.Workers;

/** A game whose checksum depends on the order of all that it does: sections, events, tasks and a population. */
@Schedule(Room.class)
final class Room {
    static final class Mob {
        long state;

        Mob(long state) {
            this.state = state;
        }
    }

    record Spawned(long state) {}

    final Workers workers;
    final Population<Mob> mobs = new Population<>();
    final Mob[] all = new Mob[48];

    @Shared
    final Ledger ledger = new Ledger();

    static final class Ledger {
        long checksum;

        void add(long value) {
            checksum = checksum * 31 + value;
        }
    }

    Room(long seed, Workers workers) {
        this.workers = workers;
        for (int i = 0; i < all.length; i++) {
            all[i] = new Mob(seed * 100 + i);
            mobs.add(all[i], i % 3 == 0 ? ProcessingLevel.every(0.1) : ProcessingLevel.HIGH);
        }
    }

    @Phase(Startup.class)
    void start(Tasks tasks) {
        tasks.setBudget(Double.POSITIVE_INFINITY);
    }

    /** Now and then a frame is heavy, so that the section keeps changing its mind about help. */
    @Parallel
    static void think(@ForEach @From("mobs") Mob mob, FrameTime time, Deferred deferred, Ledger ledger) {
        for (int i = time.frame() % 512 == 0 ? 20_000 : 1; i > 0; i--) {
            mob.state = mob.state * 6364136223846793005L + 1442695040888963407L;
        }
        if (mob.state >>> 59 == 0) {
            deferred.add(() -> ledger.add(mob.state));
        }
    }

    @Synchronize
    void commit(FrameTime time, Events<Spawned> spawns) {
        int slot = (int) (time.frame() % all.length);
        ledger.add(all[slot].state);
        if (time.frame() % 7 == 0) {
            mobs.remove(all[slot]);
            all[slot] = new Mob(ledger.checksum);
            mobs.add(all[slot], slot % 3 == 0 ? ProcessingLevel.every(0.1) : ProcessingLevel.HIGH);
            spawns.fire(new Spawned(all[slot].state));
        }
    }

    @RunOn(Spawned.class)
    @Phase(PostUpdate.class)
    void greet(Spawned spawned, Tasks tasks) {
        tasks.delay(0.2, () -> {
            ledger.add(spawned.state());
            mobs.wake(all[0]);
        });
    }

    static long checksumAfter(long seed, Workers workers, int frames) {
        Room room = new Room(seed, workers);
        try (RoomDispatcher dispatcher = new RoomDispatcher(room)) {
            for (int i = 0; i < frames; i++) {
                dispatcher.frame(0.05);
            }
        }
        return room.ledger.checksum;
    }
}
