package dev.tactus.stress;

import static com.google.common.truth.Truth.assertWithMessage;
import static dev.tactus.ErrorPolicy.CONTINUE;

import dev.tactus.FixedStep;
import dev.tactus.InState;
import dev.tactus.OnEnter;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.States;
import dev.tactus.Toggle;
import dev.tactus.phases.Shutdown;
import dev.tactus.phases.Update;
import dev.tactus.phases.UserInput;
import dev.tactus.runtime.Tasks;
import dev.tactus.runtime.save.Saveable;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;

/** A game with every kind of part, which notices two threads inside it, a torn save, and work that is lost or repeated. */
@Schedule(
        value = {Bank.Hours.class, Bank.class},
        open = {Update.class, Bank.Job.class},
        onError = CONTINUE,
        instrument = true,
        saveable = true,
        unsaved = {Tasks.class, Bank.Job.class, Queue.class})
@SuppressWarnings("ThreadPriorityCheck") // A yield only makes the threads meet more often.
final class Bank implements Saveable {
    @States({Open.class, Shut.class})
    interface Hours {}

    interface Open extends Hours {}

    interface Shut extends Hours {}

    @States(Standing.class)
    interface Building {}

    interface Standing extends Building {}

    record Job() {}

    private static final int GOLD = 100;

    final Queue<Throwable> faults = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean occupied = new AtomicBoolean();
    private int purse = GOLD;
    private int vault;
    private long jobsDone;
    private long rounds;

    long jobsDone() {
        return jobsDone;
    }

    long rounds() {
        return rounds;
    }

    /** Moves a coin, and lets other threads run while it is in neither place. */
    private void moveACoin() {
        if (occupied.getAndSet(true)) {
            faults.add(new AssertionError("Two threads are inside."));
        }
        purse--;
        Thread.yield();
        vault++;
        occupied.set(false);
    }

    @OnEnter(Standing.class)
    void build(Tasks tasks) {
        moveACoin();
    }

    @OnEnter(Shut.class)
    void shut() {
        moveACoin();
    }

    @Phase(UserInput.class)
    void round() {
        moveACoin();
        rounds++;
    }

    @Phase(Update.class)
    @Toggle
    @InState(Open.class)
    @FixedStep(hz = 64)
    void trade() {
        moveACoin();
    }

    @RunOn(Job.class)
    void work() {
        moveACoin();
        jobsDone++;
    }

    @Phase(Shutdown.class)
    void end() {
        moveACoin();
    }

    @Override
    public void save(DataOutput out) throws IOException {
        out.writeInt(purse);
        Thread.yield();
        out.writeInt(vault);
    }

    @Override
    public void restore(DataInput in) throws IOException {
        purse = in.readInt();
        Thread.yield();
        vault = in.readInt();
        assertWithMessage("the gold in the save").that(purse + vault).isEqualTo(GOLD);
    }
}
