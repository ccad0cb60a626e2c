package dev.tactus.runtime;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class LayersTest {
    private static final String INTERNAL = "dev.tactus.runtime.internal.";
    private static final String PLATFORM = INTERNAL + "platform";

    /** A package uses only those of earlier rows, and the public types. */
    private static final List<List<String>> ROWS = List.of(
            List.of("platform", "persistence"),
            List.of("time", "toggles", "states", "hooks"),
            List.of("events"),
            List.of("turn"),
            List.of("pool", "loops"),
            List.of("tasks", "callbacks", "parallel", "levels", "hosts"),
            List.of("dispatch"),
            List.of("saves"));

    private static final JavaClasses RUNTIME = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.tactus.runtime");

    private static String[] packagesOf(List<List<String>> rows, String except) {
        return rows.stream()
                .flatMap(List::stream)
                .filter(name -> !name.equals(except))
                .map(name -> INTERNAL + name)
                .toArray(String[]::new);
    }

    @Test
    void everyInternalPackageHasARow() {
        classes()
                .that()
                .resideInAPackage(INTERNAL + "*..")
                .should()
                .resideInAnyPackage(packagesOf(ROWS, ""))
                .check(RUNTIME);
    }

    @Test
    void aPackageUsesNeitherItsNeighboursNorALaterRow() {

        for (int row = 0; row < ROWS.size(); row++) {
            for (String name : ROWS.get(row)) {
                noClasses()
                        .that()
                        .resideInAPackage(INTERNAL + name)
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(packagesOf(ROWS.subList(row, ROWS.size()), name))
                        .check(RUNTIME);
            }
        }
    }

    @Test
    void theInternalPackagesHaveNoCycle() {
        slices().matching(INTERNAL + "(*)..").should().beFreeOfCycles().check(RUNTIME);
    }

    @Test
    void noPublicTypeShowsAnInternalOne() {
        List<String> leaks = RUNTIME.stream()
                .filter(type -> !type.getName().startsWith(INTERNAL)
                        && type.getModifiers().contains(JavaModifier.PUBLIC))
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC)
                        || member.getModifiers().contains(JavaModifier.PROTECTED))
                .filter(member -> member.getAllInvolvedRawTypes().stream()
                        .anyMatch(type -> type.getName().startsWith(INTERNAL)))
                .map(member -> member.getFullName())
                .toList();
        assertThat(leaks).isEmpty();
    }

    /** Whoever writes an adapter of their own has all that ours use. */
    @ParameterizedTest
    @ValueSource(strings = {"ashley", "artemis", "fleks"})
    void anAdapterNamesNoInternalType(String engine) throws IOException {
        try (Stream<Path> tree = Files.walk(Path.of("../extensions", engine, "src/main"))) {
            List<Path> sources = tree.filter(Files::isRegularFile).toList();
            assertThat(sources).isNotEmpty();
            for (Path source : sources) {
                assertWithMessage("%s", source).that(Files.readString(source)).doesNotContain(INTERNAL);
            }
        }
    }

    @Test
    void onlyThePlatformParksOrStartsAThread() {
        noClasses()
                .that()
                .resideOutsideOfPackage(PLATFORM)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(LockSupport.class)
                .orShould()
                .callMethod(Thread.class, "start")
                .check(RUNTIME);
    }

    @Test
    void thereIsOneThreadLocalAndThePlatformHasIt() {
        List<String> holders = RUNTIME.stream()
                .flatMap(type -> type.getFields().stream())
                .filter(field -> field.getRawType().isAssignableTo(ThreadLocal.class))
                .map(field -> field.getOwner().getPackageName())
                .toList();
        assertThat(holders).containsExactly(PLATFORM);
    }
}
