package dev.tactus.processor.order;

import com.palantir.javapoet.ClassName;
import dev.tactus.phases.Cleanup;
import dev.tactus.phases.Draw;
import dev.tactus.phases.DrawLastFrame;
import dev.tactus.phases.PreRender;
import dev.tactus.phases.Receive;
import dev.tactus.phases.RenderStep;
import dev.tactus.phases.ResumeTasks;
import dev.tactus.phases.Simulation;
import dev.tactus.processor.model.Ordering;
import dev.tactus.processor.model.Parent;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.StandardPhases;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Fixes for mistakes that come of wanting another frame, most often one that draws after the logic. */
final class FrameAdvice {
    static final String DRAW_LAST = "StandardFrame draws first, and so shows the previous frame."
            + " To draw after the logic, add frame = DrawLastFrame.class to @Schedule.";

    private static final Set<ClassName> DRAWING = names(RenderStep.class, PreRender.class, Draw.class);
    private static final Set<ClassName> LOGIC =
            names(Receive.class, ResumeTasks.class, Cleanup.class, Simulation.class);

    private FrameAdvice() {}

    private static Set<ClassName> names(Class<?>... phases) {
        return Stream.of(phases).map(ClassName::get).collect(Collectors.toUnmodifiableSet());
    }

    /** Whether it is one of the steps of {@code StandardFrame} that {@code DrawLastFrame} turns round. */
    static boolean drawsFirst(Parent parent, Ordering ordering) {
        return isStandardFrame(parent)
                && ordering.origin() == Ordering.Origin.PIPELINE
                && DRAWING.contains(ordering.first().type())
                && LOGIC.contains(ordering.second().type());
    }

    /** For a pipeline that lists a phase which {@code owner} has already. */
    static String forRival(PhaseNode pipeline, Parent owner) {
        if (!isStandardFrame(owner)) {
            return "A phase has one parent: take it out of a pipeline, or keep %s out of this schedule."
                    .formatted(pipeline.name());
        }
        if (pipeline.type().equals(ClassName.get(DrawLastFrame.class))) {
            return "A schedule has one frame: add frame = DrawLastFrame.class to @Schedule, and name it nowhere else.";
        }
        return "A phase has one parent: take it out of that pipeline, or make %1$s the frame with frame = %1$s.class."
                        .formatted(pipeline.name())
                + (pipeline.pipeline().stream().anyMatch(DRAWING::contains)
                        ? " Just to draw after the logic, use frame = DrawLastFrame.class instead."
                        : "");
    }

    private static boolean isStandardFrame(Parent parent) {
        return parent instanceof PhaseNode phase && phase.type().equals(StandardPhases.FRAME);
    }
}
