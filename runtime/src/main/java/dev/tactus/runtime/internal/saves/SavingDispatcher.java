package dev.tactus.runtime.internal.saves;

import dev.tactus.runtime.internal.dispatch.AbstractDispatcher;
import dev.tactus.runtime.save.SaveableDispatcher;
import java.util.List;

/** The base of a generated dispatcher that is saveable. */
public abstract class SavingDispatcher extends AbstractDispatcher implements SaveableDispatcher {
    /** The generated constructor tells this of the game's own state. */
    protected final Saves saves = new Saves(builder.saveAccess());

    protected SavingDispatcher() {}

    @Override
    public final byte[] save() {
        return saves.save();
    }

    @Override
    public final void restore(byte[] saved) {
        saves.restore(saved, true);
    }

    @Override
    public final List<String> restoreMatching(byte[] saved) {
        return saves.restore(saved, false);
    }

    @Override
    public final List<String> differences(byte[] saved) {
        return saves.differences(saved);
    }
}
