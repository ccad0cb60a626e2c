package dev.tactus.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;

/** Test programs that are too long for a string. They are files beneath {@code src/test/resources/fixtures}. */
public final class Fixtures {
    private Fixtures() {}

    /** The text of one, such as {@code fuzz/Scenery.java}. {@link Program#of} takes it as it is. */
    public static String read(String name) {
        try {
            return Resources.toString(Resources.getResource("fixtures/" + name), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The folder or jar that holds a class. */
    public static Path homeOf(Class<?> type) {
        return Path.of(URI.create(
                type.getProtectionDomain().getCodeSource().getLocation().toString()));
    }
}
