package dev.tactus.processor.javac;

import dev.tactus.processor.ScheduleCompiler;
import dev.tactus.processor.model.Site;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Hands each round of one compile to a {@link ScheduleCompiler}, with the classes that earlier compiles have left. */
abstract class RoundProcessor extends AbstractProcessor {
    /** A build tool wraps the environment anew for each processor, but all of one compile share its elements. */
    private static final Set<Elements> STARTED =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    boolean isFirstRound = true;
    private @Nullable ScheduleCompiler compiler;
    private @Nullable ModuleClasses module;

    /** Both processors name them, since javac warns of an option unless a processor that has run supports it. */
    @Override
    public Set<String> getSupportedOptions() {
        return new ScheduleCompiler(isInitialized() ? processingEnv.getOptions() : Map.of()).claimedOptions();
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    /** Takes on the compile, unless the other of our two processors has. */
    final void start(Optional<OutputFolders> outputs) {
        if (STARTED.add(processingEnv.getElementUtils())) {
            compiler = new ScheduleCompiler(processingEnv.getOptions());
            module = new ModuleClasses(outputs);
        }
    }

    final void run(RoundEnvironment round) {
        isFirstRound = false;
        if (compiler == null || module == null) {
            return;
        }
        JavacCompilation compilation = new JavacCompilation(processingEnv, module);
        JavacFrontEnd front = new JavacFrontEnd(processingEnv, compilation);
        compiler.round(
                front,
                module.enter(compilation, compilation.topLevelIn(round.getRootElements())),
                round.processingOver());
        if (compilation.syntax.trees().isPresent()) {
            LocalClasses.report(round.getRootElements(), compilation);
        }
        if (round.processingOver()) {
            module.finish(compilation).forEach(problem -> front.print(problem, Site.NONE));
        }
    }
}
