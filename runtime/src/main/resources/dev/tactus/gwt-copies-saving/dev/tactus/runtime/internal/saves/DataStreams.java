package dev.tactus.runtime.internal.saves;

import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** GWT's copy, which mends the streams of libGDX. */
final class DataStreams {
    private DataStreams() {}

    /** The stream of libGDX cuts the length of a long text short, and takes two bytes for most letters. */
    static DataOutput writing(OutputStream bytes) {
        return new DataOutputStream(bytes) {
            @Override
            public void writeUTF(String text) throws IOException {
                int length = 0;
                for (char c : text.toCharArray()) {
                    length += sizeOf(c);
                }
                if (length > 0xFFFF) {
                    throw new IOException("writeUTF takes up to 65535 bytes, and this text has " + length + ".");
                }
                bytes.write(length >> 8);
                bytes.write(length);
                for (char c : text.toCharArray()) {
                    int shift = 6 * (sizeOf(c) - 1);
                    bytes.write((shift == 0 ? 0 : shift == 6 ? 0xC0 : 0xE0) | (c >> shift));
                    for (shift -= 6; shift >= 0; shift -= 6) {
                        bytes.write(0x80 | ((c >> shift) & 0x3F));
                    }
                }
            }
        };
    }

    private static int sizeOf(char c) {
        return c >= 0x800 ? 3 : c >= 0x80 || c == 0 ? 2 : 1;
    }

    /** Up to libGDX 1.13.1, its stream misreads each long and double whose lower half has its top bit set. */
    static DataInput reading(InputStream bytes) {
        return new DataInputStream(bytes) {
            @Override
            public long readLong() throws IOException {
                return ((long) readInt() << 32) | (readInt() & 0xFFFFFFFFL);
            }
        };
    }
}
