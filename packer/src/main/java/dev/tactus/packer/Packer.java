package dev.tactus.packer;

import com.googlecode.pngtastic.core.processing.zopfli.Options;
import com.googlecode.pngtastic.core.processing.zopfli.Zopfli;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** Rewrites a jar with trimmed classes, no directory entries, and Zopfli's tighter form of ordinary deflate. */
public final class Packer {
    private static final Options DEFLATE = new Options(Options.OutputFormat.DEFLATE, Options.BlockSplitting.NONE, 5);

    private Packer() {}

    /** Packs each jar that is named, in place. */
    public static void main(String... jars) throws IOException {
        for (String jar : jars) {
            Files.write(Path.of(jar), pack(Files.readAllBytes(Path.of(jar))));
        }
    }

    private static byte[] pack(byte[] jar) throws IOException {
        SeekableInMemoryByteChannel packed = new SeekableInMemoryByteChannel();
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(jar));
                ZipArchiveOutputStream out = new ZipArchiveOutputStream(packed)) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                byte[] content = in.readAllBytes();
                if (entry.getName().endsWith(".class")) {
                    ClassFile type = new ClassFile(content);
                    if (!type.isBlank()) {
                        byte[] trimmed = type.trimmed();
                        add(entry, trimmed, deflateClass(trimmed), out);
                    }
                } else if (!entry.isDirectory()) {
                    add(entry, content, deflate(content, content.length + 1), out);
                }
            }
            out.finish();
            return Arrays.copyOf(packed.array(), (int) packed.size());
        }
    }

    /** Text and code often do better in a block each. Zopfli would find that boundary itself, in ten times as long. */
    private static byte[] deflateClass(byte[] type) throws IOException {
        byte[] whole = deflate(type, type.length);
        byte[] split = deflate(type, ClassFile.endOfText(type));
        return split.length < whole.length ? split : whole;
    }

    private static byte[] deflate(byte[] content, int blockBytes) throws IOException {
        ByteArrayOutputStream deflated = new ByteArrayOutputStream();
        new Zopfli(blockBytes).compress(DEFLATE, content, deflated);
        return deflated.toByteArray();
    }

    private static void add(ZipEntry original, byte[] content, byte[] deflated, ZipArchiveOutputStream out)
            throws IOException {
        CRC32 checksum = new CRC32();
        checksum.update(content);

        ZipArchiveEntry entry = new ZipArchiveEntry(original.getName());
        entry.setTime(original.getTime());
        entry.setMethod(ZipEntry.DEFLATED);
        entry.setCrc(checksum.getValue());
        entry.setSize(content.length);
        entry.setCompressedSize(deflated.length);
        out.addRawArchiveEntry(entry, new ByteArrayInputStream(deflated));
    }
}
