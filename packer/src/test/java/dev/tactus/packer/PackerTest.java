package dev.tactus.packer;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackerTest {
    private static final String SAMPLE = "dev/tactus/packer/PackerTest$Sample.class";
    private static final String NOTES = "Größe ".repeat(20_000);

    public static final class Sample {
        public static final int OFFERED = 1;
        private static final long COPIED = 5_000_000_000L;
        static final Object BUILT = new Object();
        static final long serialVersionUID = 2;

        final int own = 3;

        public static @Nullable List<String> shown;
        static @Nullable List<String> hidden;

        public static void fail(long wide) {
            throw new IllegalStateException("é\0" + (wide + COPIED));
        }

        private Sample() {}
    }

    private Path jar;

    @BeforeEach
    void writeJar(@TempDir Path folder) throws IOException {
        jar = folder.resolve("game.jar");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new ZipEntry("dev/"));
            for (String name : List.of(SAMPLE, "dev/tactus/packer/package-info.class")) {
                out.putNextEntry(new ZipEntry(name));
                try (InputStream in = getClass().getResourceAsStream("/" + name)) {
                    in.transferTo(out);
                }
            }
            out.putNextEntry(new ZipEntry("notes.txt"));
            out.write(NOTES.getBytes(UTF_8));
            out.putNextEntry(new ZipEntry("empty.txt"));
        }
    }

    @Test
    void keepsResourcesAndDropsDirectoriesAndBlankPackageInfo() throws IOException {
        long before = Files.size(jar);
        Packer.main(jar.toString());

        assertThat(Files.size(jar)).isLessThan(before);
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName))
                    .containsExactly(SAMPLE, "notes.txt", "empty.txt")
                    .inOrder();
            assertThat(zip.getInputStream(zip.getEntry("notes.txt")).readAllBytes())
                    .isEqualTo(NOTES.getBytes(UTF_8));
            assertThat(zip.getInputStream(zip.getEntry("empty.txt")).readAllBytes())
                    .isEmpty();
        }
    }

    @Test
    void aStackTraceReadsAsItDid() throws Exception {
        Throwable before = assertThrows(IllegalStateException.class, () -> Sample.fail(1));
        try (URLClassLoader loader = packed()) {
            Method fail = loader.loadClass(Sample.class.getName()).getMethod("fail", long.class);
            Throwable after = assertThrows(InvocationTargetException.class, () -> fail.invoke(null, 1L))
                    .getCause();

            assertThat(after).hasMessageThat().isEqualTo(before.getMessage());
            assertThat(after.getStackTrace()[0].getFileName()).isEqualTo("PackerTest.java");
            assertThat(after.getStackTrace()[0].getLineNumber()).isEqualTo(before.getStackTrace()[0].getLineNumber());
        }
    }

    @Test
    void onlyWhatUsersCanSeeKeepsItsGenericsAndNullness() throws Exception {
        try (URLClassLoader loader = packed()) {
            Class<?> sample = loader.loadClass(Sample.class.getName());

            assertThat(sample.getField("shown").getAnnotatedType().toString())
                    .isEqualTo(Sample.class.getField("shown").getAnnotatedType().toString());
            assertThat(sample.getDeclaredField("hidden").getAnnotatedType().toString())
                    .isEqualTo("java.util.List");
        }
    }

    @Test
    void aConstantIsDroppedOnlyIfNothingCanReadIt() throws Exception {
        try (URLClassLoader loader = packed()) {
            Field[] fields = loader.loadClass(Sample.class.getName()).getDeclaredFields();

            assertThat(Arrays.stream(fields).map(Field::getName))
                    .containsExactly("OFFERED", "BUILT", "serialVersionUID", "own", "shown", "hidden");
        }
    }

    @Test
    void theBudgetCountsJarsTogetherAndRefusesItsOwnLimit() throws IOException {
        long both = 2 * Files.size(jar);
        Budget.main(Long.toString(both + 1), jar.toString(), jar.toString());

        assertThat(assertThrows(
                        IllegalStateException.class,
                        () -> Budget.main(Long.toString(both), jar.toString(), jar.toString())))
                .hasMessageThat()
                .contains("come to " + both + ": game.jar is " + Files.size(jar));
    }

    private URLClassLoader packed() throws IOException {
        Packer.main(jar.toString());
        URL jspecify = Nullable.class.getProtectionDomain().getCodeSource().getLocation();
        return new URLClassLoader(new URL[] {jar.toUri().toURL(), jspecify}, null);
    }
}
