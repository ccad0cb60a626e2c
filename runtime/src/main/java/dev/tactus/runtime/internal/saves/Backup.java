package dev.tactus.runtime.internal.saves;

import dev.tactus.runtime.internal.Throwables;
import dev.tactus.runtime.internal.dispatch.SaveAccess;
import dev.tactus.runtime.save.SaveException;
import java.util.HashSet;
import org.jspecify.annotations.Nullable;

/**
 * A save of the game from just before a restore, to which it goes back if that fails. No method throws, since a game
 * that cannot be saved is restored all the same.
 */
final class Backup {
    private final SaveAccess access;
    private final SavedGame game;
    private final Codecs codecs;
    private @Nullable Output saved;

    /** Why there is no save. */
    private @Nullable Throwable obstacle;

    Backup(SaveAccess access, SavedGame game, Codecs codecs) {
        this.access = access;
        this.game = game;
        this.codecs = codecs.forBackup();
    }

    /** Lets the engine's listeners hear what the game has done so far, and returns whether they could. */
    boolean prepare() {
        try {
            game.applyChanges("save");
            return true;
        } catch (Throwable e) {
            obstacle = e;
            return false;
        }
    }

    void take() {
        try {
            saved = game.write(codecs);
        } catch (Throwable e) {
            obstacle = e;
        }
    }

    /** Undoes a restore that has thrown this, or adds to it why that cannot be done. */
    void goBack(Throwable failure) {
        if (saved != null) {
            try {
                // Those that a Saveable has started belong to the game that was not restored.
                access.cancelTasks();
                game.applyChanges("restore");
                game.read(new PartInput(new SaveFile(SaveFile.finish(saved)), codecs, new HashSet<>(), true));
                return;
            } catch (Throwable e) {
                obstacle = e;
            }
        }
        Throwables.first(
                failure,
                new SaveException(
                        "The game cannot go back to where it stood, so frames are refused until a restore succeeds.",
                        obstacle));
    }
}
