package dev.tactus.processor.javac;

import dev.tactus.processor.ScheduleCompiler;
import dev.tactus.processor.model.Site;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.util.Elements;

/** Hands each round of one compile to a {@link ScheduleCompiler}, with the classes that earlier compiles have left. */
final class Rounds {
    /** A build tool wraps the environment anew for each processor, but all of one compile share its elements. */
    private static final Set<Elements> TAKEN =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    private final ProcessingEnvironment environment;
    private final ScheduleCompiler compiler;
    private final ModuleClasses module;

    private Rounds(ProcessingEnvironment environment, Optional<Outputs> outputs) {
        this.environment = environment;
        this.compiler = new ScheduleCompiler(environment.getOptions());
        this.module = new ModuleClasses(outputs);
    }

    /** Only the first of our processors to ask gets the compile. */
    static Optional<Rounds> take(ProcessingEnvironment environment, Optional<Outputs> outputs) {
        return TAKEN.add(environment.getElementUtils())
                ? Optional.of(new Rounds(environment, outputs))
                : Optional.empty();
    }

    void process(RoundEnvironment round) {
        JavacCompilation compilation = new JavacCompilation(environment);
        JavacFrontEnd front = new JavacFrontEnd(environment, compilation, module);
        compiler.round(
                front,
                module.enter(compilation, compilation.topLevelIn(round.getRootElements())),
                round.processingOver());
        if (compilation.files.trees().isPresent()) {
            LocalClasses.report(round.getRootElements(), compilation);
        }
        if (round.processingOver()) {
            module.finish(compilation, problem -> front.print(problem, Site.NONE));
        }
    }
}
