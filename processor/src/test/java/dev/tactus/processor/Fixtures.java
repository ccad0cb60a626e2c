package dev.tactus.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;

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
}
