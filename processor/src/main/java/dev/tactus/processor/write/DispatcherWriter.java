package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.layout.Layout;
import dev.tactus.processor.layout.code.GeneratedClass;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.RootType;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Suppressed;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Writes the source files of one schedule. */
public final class DispatcherWriter {
    private DispatcherWriter() {}

    /**
     * The dispatcher and its outline, or just the dispatcher's API if there are errors. Whether a schedule has too many
     * parts is known only once it is laid out, so that error is added here.
     */
    public static List<SourceFile> write(
            Plan plan, Suppressed suppressed, Supplier<String> report, List<Problem> problems) {
        RootType root = plan.schedule().root();
        ClassWriter writer = new ClassWriter(root, suppressed);
        if (!Problem.anyError(problems)) {
            Layout layout = Layout.of(plan, report);
            Optional<Problem> tooLarge = layout.problem(root);
            if (tooLarge.isEmpty()) {
                return write(plan, layout, writer);
            }
            problems.add(tooLarge.get());
        }
        return List.of(writer.write(Layout.stub(plan.schedule()), javadoc(root, CodeBlock.of("")), List.of()));
    }

    private static List<SourceFile> write(Plan plan, Layout layout, ClassWriter writer) {
        RootType root = plan.schedule().root();
        List<SourceFile> files = new ArrayList<>();
        CodeBlock part = CodeBlock.of(
                "A part of {@code $L}, which is too large for one class.\n",
                root.dispatcher().simpleName());
        for (GeneratedClass type : layout.dispatcher()) {
            files.add(writer.write(type, type.isPart() ? part : javadoc(root, TreeJavadoc.of(plan)), List.of()));
        }
        CodeBlock purpose = CodeBlock.of(
                "What {@code plan()}, {@code run} and listeners know of the schedule of {@code $L}.\n", root.label());
        for (GeneratedClass type : layout.outline()) {
            files.add(writer.write(type, purpose, type.isPart() ? List.of() : layout.nested()));
        }
        return files;
    }

    private static CodeBlock javadoc(RootType root, CodeBlock tree) {
        return CodeBlock.of(
                "Runs the schedule of {@code $L}. Tactus generates this class: change the annotations instead.\n$L",
                root.label(),
                tree);
    }
}
