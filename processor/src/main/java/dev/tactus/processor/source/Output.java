package dev.tactus.processor.source;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;

/** Where the files that are made from one root go. */
public interface Output {
    /** A file that is not yet written. */
    interface File {
        URI toUri();

        OutputStream openOutputStream() throws IOException;
    }

    /** Writes a Java class, which the build then compiles. */
    void writeSource(String qualifiedName, String text) throws IOException;

    /** Makes a report beside the generated sources, where no build packs it into a jar of classes. */
    File create(String packageName, String fileName) throws IOException;
}
