package dev.tactus.runtime.internal.saves;

import java.io.DataInput;
import java.io.DataInputStream;
import java.io.InputStream;

/** Makes what a user's code reads a save with. GWT has its own copy, under {@code gwt-copies-saving}. */
final class DataStreams {
    private DataStreams() {}

    static DataInput reading(InputStream bytes) {
        return new DataInputStream(bytes);
    }
}
