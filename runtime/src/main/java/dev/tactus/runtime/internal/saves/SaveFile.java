package dev.tactus.runtime.internal.saves;

import dev.tactus.runtime.save.SaveException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The frame of a save: its version, what it was made with, where each part lies, and a check sum. */
final class SaveFile {
    /** Every later release reads this and each version before it. */
    private static final int VERSION = 2;

    private static final byte[] MAGIC = {'T', 'a', 'c', 't'};
    private static final int SUM_BYTES = 4;

    final byte[] bytes;
    final int version;
    final String fingerprint;
    final List<String> codecs;
    final List<String> states;
    final List<String> events;

    /** Where each part begins and ends, by {@link #key}. */
    final Map<String, int[]> parts = new LinkedHashMap<>();

    /** Checks all that can be checked without touching the game. */
    SaveFile(byte[] bytes) {
        this.bytes = Objects.requireNonNull(bytes, "The save is null.");
        int end = bytes.length - SUM_BYTES;
        if (end <= MAGIC.length || !Arrays.equals(MAGIC, Arrays.copyOf(bytes, MAGIC.length))) {
            throw new SaveException("These bytes are no save of Tactus, or were cut short.", null);
        }
        version = bytes[MAGIC.length] & 0xFF;
        if (version > VERSION) {
            throw new SaveException(
                    "The save has format " + version + ", and this Tactus reads up to " + VERSION
                            + ". It is damaged, or from a newer release.",
                    null);
        }
        int sum = 0;
        for (int i = end; i < bytes.length; i++) {
            sum = (sum << 8) | (bytes[i] & 0xFF);
        }
        // Under GWT a sum wraps only in an operation on its bits.
        if (version == 0 || (sum ^ checkSum(bytes, end)) != 0) {
            throw new SaveException("The save is damaged or cut short: its check sum is wrong.", null);
        }
        Input in = new Input(bytes, MAGIC.length + 1, end);
        fingerprint = in.readName();
        codecs = readNames(in);
        states = readNames(in);
        events = version == 1 ? new ArrayList<>() : readNames(in);
        while (in.at < end) {
            String key = in.readName();
            int length = in.readCount();
            if (key.indexOf(' ') < 0 || parts.put(key, new int[] {in.at, in.at + length}) != null) {
                throw in.refuse("a part twice, or one of no kind");
            }
            in.at += length;
        }
    }

    /** A system or phase has one key for each kind of state. Keys sort by the part's name. */
    static String key(String part, String kind) {
        return part + " " + kind;
    }

    static String partOf(String key) {
        return key.substring(0, key.lastIndexOf(' '));
    }

    static void begin(Output out, String fingerprint, Codecs codecs, List<String> states) {
        out.write(MAGIC, 0, MAGIC.length);
        out.write(VERSION);
        out.writeName(fingerprint);
        writeNames(codecs.types.names, out);
        writeNames(states, out);
        writeNames(codecs.events.names, out);
    }

    static byte[] finish(Output out) {
        int sum = checkSum(out.bytes, out.size);
        for (int shift = 24; shift >= 0; shift -= 8) {
            out.write(sum >>> shift);
        }
        return Arrays.copyOf(out.bytes, out.size);
    }

    private static void writeNames(List<String> names, Output out) {
        out.writeLong(names.size());
        for (String name : names) {
            out.writeName(name);
        }
    }

    private static List<String> readNames(Input in) {
        List<String> names = new ArrayList<>();
        for (int left = in.readCount(); left > 0; left--) {
            names.add(in.readName());
        }
        return names;
    }

    /**
     * FNV-1a, since browsers lack {@code java.util.zip}. Its prime is split, so that their doubles hold each product.
     */
    private static int checkSum(byte[] bytes, int length) {
        int sum = 0x811C9DC5;
        for (int i = 0; i < length; i++) {
            sum ^= bytes[i] & 0xFF;
            sum = sum * 0x193 + (sum << 24);
        }
        return sum;
    }

    boolean holdsTheSame(String key, SaveFile other) {
        int[] mine = parts.get(key);
        int[] theirs = other.parts.get(key);
        return mine != null
                && theirs != null
                && Arrays.equals(
                        Arrays.copyOfRange(bytes, mine[0], mine[1]),
                        Arrays.copyOfRange(other.bytes, theirs[0], theirs[1]));
    }
}
