package dev.tactus.processor.javac;

import com.google.auto.service.AutoService;
import dev.tactus.processor.declare.Annotations;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.TypeElement;

/**
 * Runs in place of {@link TactusProcessor} when the files that are compiled have none of our annotations, as after the
 * last was removed from a file, and an earlier compile of the module had a root.
 *
 * <p>It is a separate processor for two reasons: a processor of every annotation can claim only all or none, and Gradle
 * is not incremental if that processor aggregates. Gradle shows every root again, so there this processor writes nothing.
 */
@AutoService(Processor.class)
public final class PartialCompileProcessor extends RoundProcessor {
    /** For the compiler, which finds it as a service. */
    public PartialCompileProcessor() {}

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return Set.of("*");
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        if (isFirstRound
                && annotations.stream()
                        .noneMatch(each -> Annotations.names()
                                .contains(each.getQualifiedName().toString()))) {
            Optional<OutputFolders> outputs = OutputFolders.of(processingEnv, getClass());
            if (outputs.filter(ClassNotes::existIn).isPresent()) {
                start(outputs);
            }
        }
        run(round);
        return false;
    }
}
