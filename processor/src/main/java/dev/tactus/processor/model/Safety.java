package dev.tactus.processor.model;

/** Which threads may use a value. */
public enum Safety {
    /** Any number may read it, or one may write it. */
    PLAIN,
    /** Any may do anything. */
    SHARED,
    /** Only the calling thread may touch it. */
    SERIAL_ONLY
}
