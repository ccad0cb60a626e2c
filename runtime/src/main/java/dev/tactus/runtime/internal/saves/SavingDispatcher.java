package dev.tactus.runtime.internal.saves;

import dev.tactus.runtime.save.SaveableDispatcher;
import java.util.List;

/** What a generated dispatcher that is saveable implements, beside extending the one base class. */
public interface SavingDispatcher extends SaveableDispatcher {
    Saves saves();

    @Override
    default byte[] save() {
        return saves().save();
    }

    @Override
    default void restore(byte[] saved) {
        saves().restore(saved, true);
    }

    @Override
    default List<String> restoreMatching(byte[] saved) {
        return saves().restore(saved, false);
    }

    @Override
    default List<String> differences(byte[] saved) {
        return saves().differences(saved);
    }

    @Override
    default void afterFrame(Runnable action) {
        saves().vitals.lifecycle.afterFrame(action);
    }
}
