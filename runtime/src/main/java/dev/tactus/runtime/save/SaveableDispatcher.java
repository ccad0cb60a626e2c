package dev.tactus.runtime.save;

import dev.tactus.SerialOnly;
import dev.tactus.runtime.Dispatcher;
import java.util.List;

/**
 * The dispatcher of a schedule with {@code saveable = true}. After {@link #restore}, in this process or another, the
 * same calls give the same run as they did after {@link #save}.
 *
 * <p>These methods are an {@link IllegalStateException} inside a frame or a handler, so a system hands them to
 * {@link #afterFrame}. They first run start-up if it is due. Bytes that are damaged, cut short, too new or refused are
 * a {@link SaveException} that changes nothing. If a {@link Saveable} or codec fails while restoring, that is one too,
 * and frames and saves are then an {@link IllegalStateException} until a restore succeeds.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
@SerialOnly
public interface SaveableDispatcher extends Dispatcher {
    /** Saves the game. Equal runs give equal bytes. If it fails, the game goes on. */
    byte[] save();

    /** Restores a save, unless its fingerprint or parts differ from this schedule's. It runs no system. */
    void restore(byte[] saved);

    /**
     * Restores the parts that a save of another version shares with this one, and resets the dispatcher's others to how
     * they began. A rate or toggle that no call changed follows this version.
     *
     * @return the sorted names of the parts that only one of the two has
     */
    List<String> restoreMatching(byte[] saved);

    /** Returns the sorted names of the parts in which the game now differs from a save. */
    List<String> differences(byte[] saved);
}
