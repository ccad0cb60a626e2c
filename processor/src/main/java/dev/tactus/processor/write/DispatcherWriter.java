package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.layout.Layout;
import dev.tactus.processor.layout.code.GeneratedClass;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.RootType;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.model.problem.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Writes the source files of one schedule. */
public final class DispatcherWriter {
    private DispatcherWriter() {}

    /**
     * The dispatcher and its outline, or just the dispatcher's API if there are errors. Whether a schedule has too many
     * parts is known only once it is laid out, so that error is added here.
     */
    public static List<SourceFile> write(Plan plan, Supplier<String> report, List<Problem> problems) {
        Schedule schedule = plan.schedule();
        Layout layout = Problem.anyError(problems) ? null : Layout.of(plan, report);
        if (layout != null) {
            layout.problem(schedule).ifPresent(problems::add);
        }
        if (layout == null || Problem.anyError(problems)) {
            return dispatcher(schedule, Layout.empty(schedule), CodeBlock.of(""));
        }
        List<SourceFile> files = new ArrayList<>(dispatcher(schedule, layout, TreeJavadoc.of(plan)));
        CodeBlock purpose = CodeBlock.of(
                "What {@code plan()}, {@code run} and listeners know of the schedule of {@code $L}.\n",
                Wording.name(schedule.root().name()));
        for (GeneratedClass type : layout.outline()) {
            files.add(new ClassWriter(schedule, type)
                    .write(purpose, type.parameter() == null ? List.of() : layout.nested()));
        }
        return files;
    }

    private static List<SourceFile> dispatcher(Schedule schedule, Layout layout, CodeBlock tree) {
        RootType root = schedule.root();
        CodeBlock whole = CodeBlock.of(
                "Runs the schedule of {@code $L}. Tactus generates this class: change the annotations instead.\n$L",
                Wording.name(root.name()),
                tree);
        CodeBlock part = CodeBlock.of(
                "A part of {@code $L}, which is too large for one class.\n",
                root.dispatcher().simpleName());
        return layout.dispatcher().stream()
                .map(type -> new ClassWriter(schedule, type)
                        .write(type.name().equals(root.dispatcher()) ? whole : part, List.of()))
                .toList();
    }
}
