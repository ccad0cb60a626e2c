package dev.tactus.processor.javac;

import com.google.auto.service.AutoService;
import dev.tactus.processor.ScheduleCompiler;
import dev.tactus.processor.read.Vocabulary;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** Hands each round of annotation processing to a {@link ScheduleCompiler}. */
@AutoService(Processor.class)
public final class TactusProcessor extends AbstractProcessor {

    private ScheduleCompiler compiler = new ScheduleCompiler(Map.of());

    /** For the compiler, which finds it as a service. */
    public TactusProcessor() {}

    @Override
    public synchronized void init(ProcessingEnvironment environment) {
        super.init(environment);
        compiler = new ScheduleCompiler(environment.getOptions());
    }

    @Override
    public Set<String> getSupportedOptions() {
        return compiler.claimedOptions();
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        // The marker on our own output is claimed too, so that -Xlint:processing has nothing to say.
        return Stream.concat(Vocabulary.names().stream(), Stream.of(Vocabulary.GENERATED))
                .collect(Collectors.toUnmodifiableSet());
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    @SuppressWarnings("DoNotClaimAnnotations") // Unclaimed, they would fail a build with -Xlint:all -Werror.
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {

        JavacCompilation compilation = new JavacCompilation(processingEnv);
        compiler.round(
                new JavacFrontEnd(processingEnv, compilation),
                compilation.topLevelIn(round.getRootElements()),
                round.processingOver());
        if (compilation.files.trees().isPresent()) {
            LocalClasses.report(round.getRootElements(), compilation);
        }
        return true;
    }
}
