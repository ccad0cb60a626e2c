package dev.tactus.processor;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Data flows one way through the processor's stages. */
final class ArchitectureTest {
    private static final String TOP = "dev.tactus.processor";

    /** Each may use only those before it. The top package joins the stages up, for any compiler. */
    private static final List<String> LAYERS = Stream.of(
                    ".model..",
                    ".source..",
                    ".(lookup|declare|collect|bind|validate)..",
                    ".order..",
                    ".check..",
                    ".layout..",
                    ".write..",
                    ".report..",
                    "",
                    ".javac..")
            .map(TOP::concat)
            .toList();

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(TOP);

    @Test
    void everyClassIsInALayer() {
        classes().should().resideInAnyPackage(LAYERS.toArray(String[]::new)).check(CLASSES);
    }

    @Test
    void noLayerUsesALaterOne() {
        for (int i = 1; i < LAYERS.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(LAYERS.subList(0, i).toArray(String[]::new))
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(LAYERS.get(i))
                    .check(CLASSES);
        }
    }

    @Test
    void theStagesAfterReadingKnowOnlyTheModelOfTheSource() {
        noClasses()
                .that()
                .resideInAnyPackage(TOP + ".order..", TOP + ".check..", TOP + ".layout..", TOP + ".write..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(TOP + ".source..", TOP + ".(lookup|declare|collect|bind|validate)..")
                .check(CLASSES);
    }

    /** JavaPoet is told of modifiers and keywords in the compiler's own terms, so those two are left out. */
    @Test
    void onlyTheJavacLayerKnowsTheCompiler() {
        noClasses()
                .that()
                .resideOutsideOfPackage(TOP + ".javac..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "(javax\\.(annotation\\.processing|tools|lang\\.model)|com\\.sun)\\.(?!element\\.Modifier|SourceVersion).*")
                .check(CLASSES);
    }
}
