package dev.tactus.processor.javac;

import com.google.auto.service.AutoService;
import dev.tactus.processor.declare.Annotations;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.TypeElement;

/** Compiles the schedules of a module. A compiler runs it if it meets one of our annotations. */
@AutoService(Processor.class)
public final class TactusProcessor extends RoundProcessor {
    /** For the compiler, which finds it as a service. */
    public TactusProcessor() {}

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        // The marker on our own output is claimed too, so that -Xlint:processing has nothing to say.
        return Stream.concat(Annotations.names().stream(), Stream.of(Annotations.GENERATED))
                .collect(Collectors.toUnmodifiableSet());
    }

    @Override
    @SuppressWarnings("DoNotClaimAnnotations") // Unclaimed, they would fail a build with -Xlint:all -Werror.
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        if (isFirstRound) {
            start(OutputFolders.of(processingEnv, getClass()));
        }
        run(round);
        return true;
    }
}
