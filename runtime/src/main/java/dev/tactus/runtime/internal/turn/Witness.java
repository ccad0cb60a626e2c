package dev.tactus.runtime.internal.turn;

/** Hears of the runs of one parallel or overlapped system. */
public interface Witness {
    /** It is handed out. */
    void forked();

    /** It has been joined, or given up. */
    void joined();

    /** The current thread, which may be any, begins its share. */
    void chunkBegins();

    void chunkEnds();
}
