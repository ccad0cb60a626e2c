package dev.tactus.runtime.internal.saves;

import dev.tactus.runtime.internal.state.StateWriter;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Writes the values of a save into an array that grows. Unlike the JDK's, it takes no lock for each byte. */
final class Output extends OutputStream implements StateWriter {
    final DataOutputStream data = new DataOutputStream(this);
    private final Codecs codecs;
    private @Nullable Output scratch;
    byte[] bytes = new byte[64];
    int size;

    Output(Codecs codecs) {
        this.codecs = codecs;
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

    /** Writes bytes after their number. */
    void writeBlock(byte[] source, int from, int length) {
        writeLong(length);
        write(source, from, length);
    }

    /** Seven bits to a byte, the lowest first, with the sign in the lowest bit of all. */
    @Override
    public void writeLong(long value) {
        long rest = (value << 1) ^ (value >> 63);
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            write((int) (rest & 0x7F) | 0x80);
        }
        write((int) rest);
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
        writeBlock(text, 0, text.length);
    }

    @Override
    public boolean isSaved(Object value) {
        return codecs.isSaved(value);
    }

    @Override
    public void writeObject(Object value) {
        int codec = Codecs.indexIn(codecs.types, value);
        if (codec < 0) {
            throw new IllegalStateException(
                    "No SaveCodec fits " + value.getClass().getName() + ". Add one.");
        }
        if (scratch == null) {
            scratch = new Output(codecs);
        }
        scratch.size = 0;
        try {
            codecs.get(codec).write(value, scratch.data);
        } catch (IOException e) {
            throw new Carried(e);
        }
        writeLong(codec);
        writeBlock(scratch.bytes, 0, scratch.size);
    }
}
