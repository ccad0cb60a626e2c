package dev.tactus.race;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.race.Loops.errorOutputOf;
import static dev.tactus.race.Loops.locked;
import static dev.tactus.race.Loops.loop;
import static dev.tactus.race.Loops.raceIn;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.concurrent.locks.StampedLock;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** A common lock turns a race into a note. */
@SuppressWarnings({"JdkObsolete", "UnusedVariable"})
class LocksTest {
    private int gold;

    static final class Treasury {
        static int opened;
        int gold;

        static synchronized void open() {
            opened++;
        }

        synchronized void refuse() {
            gold++;
            throw new IllegalStateException();
        }
    }

    static final class Lazy {
        private volatile int[] value;

        int[] get() {
            if (value == null) {
                synchronized (this) {
                    if (value == null) {
                        value = new int[] {1};
                    }
                }
            }
            return value;
        }
    }

    private static void under(Lock lock, Runnable action) {
        lock.lock();
        try {
            action.run();
        } finally {
            lock.unlock();
        }
    }

    private void readOrWrite(ReadWriteLock lock, int index) {
        if (index % 2 == 0) {
            under(lock.readLock(), () -> assertThat(gold).isAtLeast(0));
        } else {
            under(lock.writeLock(), () -> gold++);
        }
    }

    @TestFactory
    List<DynamicTest> oneCommonLockGetsOneNote() {
        return List.of(
                locked("a block", new Treasury(), (treasury, i) -> {
                    synchronized (treasury) {
                        treasury.gold++;
                        gold++;
                    }
                }),
                locked("a static method", "", (none, i) -> Treasury.open()),
                locked("ReentrantLock", new ReentrantLock(), (lock, i) -> under(lock, () -> gold++)),
                locked("a read-write lock", new ReentrantReadWriteLock(), this::readOrWrite),
                locked("StampedLock", new StampedLock(), (lock, i) -> under(lock.asWriteLock(), () -> gold++)),
                locked("synchronizedList", Collections.synchronizedList(new ArrayList<>()), (list, i) -> list.add(i)),
                locked("StringBuffer", new StringBuffer(), (text, i) -> text.append(i)),
                locked("double-checked locking", new Lazy(), (lazy, i) -> lazy.get()));
    }

    @Test
    void tryLockCounts() {
        Lock lock = new ReentrantLock();
        String said = errorOutputOf(() -> loop(i -> {
            if (lock.tryLock()) {
                gold++;
                lock.unlock();
            }
        }));
        assertThat(said).contains("[tactus:order] ");
    }

    @Test
    void differentLocksDoNotHelp() {
        Lock[] locks = {new ReentrantLock(), new ReentrantLock()};
        assertThat(raceIn(i -> under(locks[i % 2], () -> gold++)))
                .containsMatch("(?s)LocksTest.gold.*Hold the same one");
    }

    @Test
    void aReadLockDoesNotGuardAWrite() {
        Lock lock = new ReentrantReadWriteLock().readLock();
        assertThat(raceIn(i -> under(lock, () -> gold++))).containsMatch("(?s)LocksTest.gold.*not a read lock");
    }

    @Test
    void aReadOutsideTheLockRaces() {
        Lock lock = new ReentrantLock();
        assertThat(raceIn(i -> {
                    if (gold >= 0 && i == 3) {
                        under(lock, () -> gold++);
                    }
                }))
                .contains("LocksTest.gold");
    }

    @Test
    void aLockAroundTheWholeSectionDoesNotHelp() {
        Lock lock = new ReentrantLock();
        String report = raceIn(outer -> under(lock, () -> loop(i -> gold++)));
        assertThat(report).contains("LocksTest.gold");
        assertThat(report).doesNotContain("Hold the same one");
    }

    @Test
    void aMethodThatThrowsLeavesItsMonitor() {
        Treasury treasury = new Treasury();
        assertThat(raceIn(i -> {
                    try {
                        treasury.refuse();
                    } catch (IllegalStateException refused) {
                        treasury.gold--;
                    }
                }))
                .contains("Treasury.gold");
    }
}
