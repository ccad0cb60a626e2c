package dev.tactus.runtime.internal.saves;

import dev.tactus.runtime.internal.persistence.StateWriter;
import java.io.DataOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Writes the values of a save into an array that grows. Unlike the JDK's, it takes no lock for each byte. */
final class Output extends OutputStream implements StateWriter {
    private static final int LONGEST_NUMBER = 10;

    final DataOutput data = DataStreams.writing(this);
    private final Codecs codecs;
    byte[] bytes;
    int size;

    Output(Codecs codecs, int capacity) {
        this.codecs = codecs;
        bytes = new byte[capacity];
    }

    private void reserve(int more) {
        if (more > bytes.length - size) {
            bytes = Arrays.copyOf(bytes, Math.max(size + more, 2 * bytes.length));
        }
    }

    @Override
    public void write(int value) {
        reserve(1);
        bytes[size++] = (byte) value;
    }

    @Override
    public void write(byte[] source, int from, int length) {
        reserve(length);
        System.arraycopy(source, from, bytes, size, length);
        size += length;
    }

    /** Leaves a byte for the length of what follows, and returns where that begins. */
    int beginBlock() {
        write(0);
        return size;
    }

    /** Fills the length in, and moves the block on if that takes more than its byte. */
    void endBlock(int start) {
        int length = size - start;
        int more = 0;
        for (long rest = zigzag(length) >>> 7; rest != 0; rest >>>= 7) {
            more++;
        }
        if (more > 0) {
            reserve(more);
            System.arraycopy(bytes, start, bytes, start + more, length);
        }
        size = putLong(start - 1, length) + length;
    }

    @Override
    public void writeLong(long value) {
        reserve(LONGEST_NUMBER);
        size = putLong(size, value);
    }

    /** Puts seven bits into a byte, the lowest first, and returns where they end. */
    private int putLong(int from, long value) {
        int at = from;
        long rest = zigzag(value);
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            bytes[at++] = (byte) (rest | 0x80);
        }
        bytes[at] = (byte) rest;
        return at + 1;
    }

    /** Moves the sign into the lowest bit, so that small numbers of either sign are short. */
    private static long zigzag(long value) {
        return (value << 1) ^ (value >> 63);
    }

    @Override
    public void writeBoolean(boolean value) {
        write(value ? 1 : 0);
    }

    @Override
    public void writeDouble(double value) {
        writeLong(Double.doubleToLongBits(value));
    }

    @Override
    public void writeName(String name) {
        byte[] text = name.getBytes(StandardCharsets.UTF_8);
        writeLong(text.length);
        write(text, 0, text.length);
    }

    @Override
    public boolean isSaved(Object value) {
        return codecs.isSaved(value);
    }

    @Override
    public void writeObject(Object value) {
        int codec = codecs.types.indexOf(value);
        if (codec < 0) {
            throw new IllegalStateException(
                    "No SaveCodec fits " + value.getClass().getName() + ". Add one.");
        }
        writeLong(codec);
        int start = beginBlock();
        try {
            codecs.get(codec).write(value, data);
        } catch (IOException e) {
            throw new CodecFailure(e);
        }
        endBlock(start);
    }
}
