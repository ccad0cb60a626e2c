package dev.tactus.processor.javac;

import com.google.auto.service.AutoService;
import dev.tactus.processor.ScheduleCompiler;
import dev.tactus.processor.declare.Annotations;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** Compiles the schedules of a module. A compiler runs it if it meets one of our annotations. */
@AutoService(Processor.class)
public final class TactusProcessor extends AbstractProcessor {

    private boolean isFirstRound = true;
    private Optional<Rounds> rounds = Optional.empty();

    /** For the compiler, which finds it as a service. */
    public TactusProcessor() {}

    @Override
    public Set<String> getSupportedOptions() {
        return new ScheduleCompiler(isInitialized() ? processingEnv.getOptions() : Map.of()).claimedOptions();
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        // The marker on our own output is claimed too, so that -Xlint:processing has nothing to say.
        return Stream.concat(Annotations.names().stream(), Stream.of(Annotations.GENERATED))
                .collect(Collectors.toUnmodifiableSet());
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    @SuppressWarnings("DoNotClaimAnnotations") // Unclaimed, they would fail a build with -Xlint:all -Werror.
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        if (isFirstRound) {
            isFirstRound = false;
            rounds = Rounds.take(processingEnv, Outputs.of(processingEnv, getClass()));
        }
        rounds.ifPresent(each -> each.process(round));
        return true;
    }
}
