package dev.tactus.docs;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class LinksTest {
    @TempDir
    Path folder;

    @Test
    void headingsAreFoundByTheNamesThatGitHubGivesThem() throws IOException {
        Files.writeString(folder.resolve("other.md"), "# `@RunIf` and `@SkipIf`\n## Twice\n## Twice\n");

        assertThat(faults("""
                # Tasks, scripts
                [a](other.md#runif-and-skipif) [b](other.md#twice-1) [c](#tasks-scripts) [d](https://example.org/#e)
                """)).isEmpty();
    }

    @Test
    void missingFilesAndHeadingsAreFaults() throws IOException {
        assertThat(faults("""
                # Title
                | [a](gone.md) |
                ![b](gone.png)
                [c](page.md#gone) [d](#Title)
                """))
                .containsExactly(
                        new Fault(2, "There is no file gone.md."),
                        new Fault(3, "There is no file gone.png."),
                        new Fault(4, "There is no heading page.md#gone."),
                        new Fault(4, "There is no heading #Title."));
    }

    private List<Fault> faults(String markdown) throws IOException {
        return Links.check(Page.read(Files.writeString(folder.resolve("page.md"), markdown)));
    }
}
