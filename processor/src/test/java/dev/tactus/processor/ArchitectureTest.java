package dev.tactus.processor;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import dev.tactus.processor.bind.Bindings;
import dev.tactus.processor.collect.Inventory;
import dev.tactus.processor.collect.Resources;
import dev.tactus.processor.declare.Declared;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.validate.Usage;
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
                    ".lookup..",
                    ".declare..",
                    ".collect..",
                    ".bind..",
                    ".validate..",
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

    @Test
    void theValuesThatStagesHandOnAreImmutable() {
        fields().that()
                .areDeclaredInClassesThat()
                .resideInAPackage(TOP + ".model..")
                .or()
                .areDeclaredInClassesThat()
                .belongToAnyOf(Declared.class, Inventory.class, Resources.class, Bindings.class, Usage.class)
                .should()
                .beFinal()
                .check(CLASSES);
    }

    @Test
    void noValueOfTheModelCarriesAProblem() {
        noFields()
                .that()
                .areDeclaredInClassesThat()
                .resideInAPackage(TOP + ".model..")
                .should(new ArchCondition<JavaField>("hold a Problem") {
                    @Override
                    public void check(JavaField field, ConditionEvents events) {
                        boolean holds = field.getAllInvolvedRawTypes().stream()
                                .anyMatch(type -> type.isEquivalentTo(Problem.class));
                        events.add(new SimpleConditionEvent(field, holds, field.getFullName()));
                    }
                })
                .check(CLASSES);
    }

    @Test
    void callsAreBoundWithoutAskingForInstances() {
        noClasses()
                .that()
                .haveNameMatching(".*\\.(CallBinder|ValueFinder|ResourceMatcher)")
                .should()
                .dependOnClassesThat()
                .haveSimpleName("Instances")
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
