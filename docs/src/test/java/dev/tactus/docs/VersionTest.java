package dev.tactus.docs;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.tactus.runtime.internal.Version;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the versions that a reader would copy to the one that the build makes. */
final class VersionTest {
    private static final Pattern SHOWN = Pattern.compile("(?:tactus-[a-z-]+(?:[:-]|</artifactId>\\s*<version>)"
            + "|dev\\.tactus['\"]\\)? version ['\"]|This is version |Tactus (?=\\S+ is in))(\\d+\\.\\d+\\.\\d+)");

    @ParameterizedTest(name = "{0}")
    @MethodSource("dev.tactus.docs.PagesTest#pages")
    void aPageShowsThisVersion(Path page) {
        if (!page.endsWith("CHANGELOG.md")) {
            for (String shown : versionsIn(Page.textOf(page))) {
                assertWithMessage("a version in %s", page).that(shown).isEqualTo(Version.NUMBER);
            }
        }
    }

    @Test
    void eachWayToShowAVersionIsFound() {
        assertThat(versionsIn("""
                        Tactus 1.0.0 is in no repository. dev.tactus:tactus-race-check:2.0.0 tactus-runtime-3.0.0.jar
                        <artifactId>tactus-bom</artifactId>
                        <version>4.0.0</version>
                        id("dev.tactus") version "5.0.0" id 'dev.tactus' version '6.0.0' kotlin("jvm") version "2.4.21"
                        """)).containsExactly("1.0.0", "2.0.0", "3.0.0", "4.0.0", "5.0.0", "6.0.0");
    }

    private static List<String> versionsIn(String text) {
        return SHOWN.matcher(text).results().map(found -> found.group(1)).toList();
    }
}
