package dev.tactus.runtime.save;

import dev.tactus.SerialOnly;
import dev.tactus.runtime.Dispatcher;
import java.util.List;

/**
 * The dispatcher of a schedule with {@code saveable = true}. After {@link #restore}, in this process or another, the
 * same calls give the same run as they did after {@link #save}.
 *
 * <p>These methods are an {@link IllegalStateException} inside a frame or a handler, so a system hands them to
 * {@link #afterFrame}. They first run start-up if it is due, and have a host apply what it holds back.
 *
 * <p>A restore is whole or not at all. Bytes that are damaged, cut short, too new or refused are a {@link
 * SaveException} that changes nothing. Any others cancel every task, and the game is then saved. If a {@link Saveable}
 * or codec fails after that, the game goes back to this save. Only if it could not be saved or cannot go back, which a
 * suppressed exception tells, are frames and saves an {@link IllegalStateException} until a restore succeeds.
 *
 * <p>Events that the restore itself fires or posts are dropped, and those of other threads arrive after it. Another
 * dispatcher that shares a restored population keeps its due times and wakes for each member that is still there: the
 * same object, or else one that its codec writes alike. An {@code add} or a {@code wake} that is played again counts
 * again there.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
@SerialOnly
public interface SaveableDispatcher extends Dispatcher {
    /**
     * Saves the game. Equal runs give equal bytes. If it fails, the game goes on.
     *
     * <p>A save has a check sum, which finds damage but is no signature. Callbacks and listeners are not saved, and a
     * restore leaves them as they are.
     */
    byte[] save();

    /** Restores a save, unless its fingerprint or parts differ from this schedule's. It runs no system. */
    void restore(byte[] saved);

    /**
     * Restores the parts that a save of another version shares with this one. What the save knows nothing of begins as
     * in a new game: the dispatcher's other parts are reset, a machine with no saved state is entered in the next frame
     * and not by a start-up that this call runs, and waiting events of a new type are kept. A new {@link Saveable} or
     * population is left alone, so it is as in a new game only if this dispatcher is new. A rate or toggle that no call
     * changed follows this version, and a system that an error switched off is on again. Events and members whose codec
     * is gone are left out, and a population of only such members is left alone.
     *
     * <p>A part has the name of its resource, or else the qualified name of its system or type. The clocks go by {@code
     * dev.tactus.runtime.Dispatcher}, posted and delayed events by {@code dev.tactus.runtime.Events}, and what the
     * dispatcher knows of an engine's unlisted systems by {@code dev.tactus.runtime.SystemHost}.
     *
     * @return the sorted names of the parts that only one of the two has, or whose codec is gone
     */
    List<String> restoreMatching(byte[] saved);

    /**
     * Returns the sorted names of the parts in which the game now differs from a save. It saves the game twice, and so
     * also names a part that saving changes.
     */
    List<String> differences(byte[] saved);
}
