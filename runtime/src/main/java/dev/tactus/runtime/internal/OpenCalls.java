package dev.tactus.runtime.internal;

/**
 * Counts the calls into a dispatcher that have not returned. The count shares one word with all else that a call must
 * know, so the usual call makes one comparison as it begins and one as it ends.
 */
abstract class OpenCalls {
    static final int MAX_FIRE_DEPTH = 64;

    /** Set for good if frames begin with posted events or changes of state. */
    private static final int PRELUDE = 1;

    /** What a call that runs phases adds. Only one is open at a time. */
    static final int FRAME = 2;

    /** What each {@code fire} adds. */
    static final int FIRE = 4;

    /** Set while calls have more to do than be counted. It is above any count. */
    private static final int CAREFUL = 1 << 16;

    private int word = CAREFUL;

    /** Counts a frame if that is all there is to do. */
    final boolean tryOpenFrame() {
        // Two tests and not one, so that the JIT knows the word in a schedule with no prelude.
        int before = word;
        if (before == 0 || before == PRELUDE) {
            word = before + FRAME;
            return true;
        }
        return false;
    }

    /** Counts a {@code fire} if that is all there is to do. */
    final boolean tryOpenFire() {
        if (word < MAX_FIRE_DEPTH * FIRE) {
            word += FIRE;
            return true;
        }
        return false;
    }

    /** Ends a call if that is all there is to do. */
    final boolean tryEnd(int call) {
        // The second test covers the first, which spares an outermost call the subtraction.
        if (word == call) {
            word = 0;
            return true;
        }
        if (word < CAREFUL) {
            word -= call;
            return true;
        }
        return false;
    }

    final void count(int change) {
        word += change;
    }

    /** The sum of what the open calls have added. */
    final int openCalls() {
        return word & ~(PRELUDE | CAREFUL);
    }

    /** While it is careful, as it is at first, every {@code try} says no. */
    final void setCareful(boolean careful) {
        word = careful ? word | CAREFUL : word & ~CAREFUL;
    }

    final void expectPrelude() {
        word |= PRELUDE;
    }

    /** Whether the open frame can go straight to its clocks. It may say no although it could. */
    final boolean isBareFrame() {
        return word == FRAME;
    }
}
