package dev.tactus.runtime.internal.dispatch;

import dev.tactus.runtime.internal.turn.ThreadGuard;

/** The kinds of call that a game makes, which differ in when a dispatcher takes them. */
public enum CallKind {
    /** Changes a setting, and runs no code of the game. */
    COMMAND(ThreadGuard.Purpose.COMMAND),
    AFTER_FRAME(ThreadGuard.Purpose.CHANGE_GAME),
    /** Runs phases of the frame. A handler may make such a call, and a system of the frame may not. */
    FRAME(ThreadGuard.Purpose.DRIVE),
    FIRE(ThreadGuard.Purpose.DRIVE),
    SAVE(ThreadGuard.Purpose.SAVE),
    RESTORE(ThreadGuard.Purpose.CHANGE_GAME);

    final ThreadGuard.Purpose purpose;

    CallKind(ThreadGuard.Purpose purpose) {
        this.purpose = purpose;
    }
}
