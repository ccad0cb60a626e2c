package dev.tactus.runtime.internal.saves;

import java.io.DataInput;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;

/** GWT's copy. Up to libGDX 1.13.1, its stream misreads each long and double whose lower half has its top bit set. */
final class DataStreams {
    private DataStreams() {}

    static DataInput reading(InputStream bytes) {
        return new DataInputStream(bytes) {
            @Override
            public long readLong() throws IOException {
                return ((long) readInt() << 32) | (readInt() & 0xFFFFFFFFL);
            }
        };
    }
}
