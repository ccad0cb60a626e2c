package dev.tactus.runtime.save;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** A resource, or a system's instance, that a save holds. It is restored in place. */
public interface Saveable {
    /**
     * Writes all that the game's future depends on. Equal states must give equal bytes. It must change nothing, since
     * each restore begins with a save.
     */
    void save(DataOutput out) throws IOException;

    /** Reads just what {@link #save} wrote, in place of its present state, even if that is half restored. */
    void restore(DataInput in) throws IOException;
}
