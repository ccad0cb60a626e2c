package dev.tactus.runtime.internal.saves;

import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.InputStream;
import java.io.OutputStream;

/** Makes what a user's code writes and reads a save with. GWT has its own copy, under {@code gwt-copies-saving}. */
final class DataStreams {
    private DataStreams() {}

    static DataOutput writing(OutputStream bytes) {
        return new DataOutputStream(bytes);
    }

    static DataInput reading(InputStream bytes) {
        return new DataInputStream(bytes);
    }
}
