package dev.tactus.processor.javac;

import com.google.auto.service.AutoService;
import dev.tactus.processor.declare.Annotations;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/**
 * Stands in for {@link TactusProcessor} when the files that are compiled have none of our annotations, as after the
 * last was removed from one, and an earlier compile of the module had a root.
 *
 * <p>It is a processor of its own since one that supports every annotation can claim only all or none, and since Gradle
 * is not incremental if such a one aggregates. Gradle hands every root over again, so there this one writes nothing.
 */
@AutoService(Processor.class)
public final class PartialCompileProcessor extends AbstractProcessor {
    private boolean isFirstRound = true;
    private Optional<Rounds> rounds = Optional.empty();

    /** For the compiler, which finds it as a service. */
    public PartialCompileProcessor() {}

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return Set.of("*");
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        if (isFirstRound
                && annotations.stream()
                        .noneMatch(each -> Annotations.names()
                                .contains(each.getQualifiedName().toString()))) {
            Optional<Outputs> outputs = Outputs.of(processingEnv, getClass());
            if (outputs.filter(ClassNotes::existIn).isPresent()) {
                rounds = Rounds.take(processingEnv, outputs);
            }
        }
        isFirstRound = false;
        rounds.ifPresent(each -> each.process(round));
        return false;
    }
}
