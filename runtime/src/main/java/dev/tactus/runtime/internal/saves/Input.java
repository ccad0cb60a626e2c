package dev.tactus.runtime.internal.saves;

import dev.tactus.runtime.save.SaveException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Reads the values of a save from a part of an array. It trusts none of them. */
class Input extends InputStream {
    final byte[] bytes;
    int at;
    int end;

    Input(byte[] bytes, int from, int to) {
        this.bytes = bytes;
        at = from;
        end = to;
    }

    @Override
    public final int read() {
        return at < end ? bytes[at++] & 0xFF : -1;
    }

    @Override
    public final int read(byte[] target, int from, int length) {
        int count = Math.min(length, end - at);
        System.arraycopy(bytes, at, target, from, count);
        at += count;
        return count == 0 && length > 0 ? -1 : count;
    }

    public final RuntimeException refuse(String what) {
        return new SaveException("The save holds " + what + ".", null);
    }

    private long readLong() {
        long value = 0;
        for (int shift = 0; shift < 64 && at < end; shift += 7) {
            int next = bytes[at++];
            value |= (long) (next & 0x7F) << shift;
            if (next >= 0) {
                return (value >>> 1) ^ -(value & 1);
            }
        }
        throw refuse("a number that does not end");
    }

    public final long readLong(long least, long most) {
        long value = readLong();
        if (value < least || value > most) {
            throw refuse(value + " where " + least + " to " + most + " must stand");
        }
        return value;
    }

    public final int readCount() {
        long count = readLong();
        if (count < 0 || count > end - at) {
            throw refuse("a count of " + count + ", with " + (end - at) + " bytes left");
        }
        return (int) count;
    }

    public final boolean readBoolean() {
        int value = read();
        if (value != 0 && value != 1) {
            throw refuse("no yes or no where one must stand");
        }
        return value == 1;
    }

    public final double readDouble() {
        double value = Double.longBitsToDouble(readLong());
        if (!(value >= 0) || Double.isInfinite(value)) {
            throw refuse(value + " where a time or a scale must stand");
        }
        return value;
    }

    public final String readName() {
        int length = readCount();
        at += length;
        return new String(bytes, at - length, length, StandardCharsets.UTF_8);
    }

    final void requireEnd(String reader) {
        if (at != end) {
            throw new SaveException(
                    reader + " left " + (end - at) + " bytes unread. It must read just what it wrote.", null);
        }
    }
}
