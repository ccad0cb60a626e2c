package dev.tactus.ksp;

import com.google.devtools.ksp.ApiFeatures;
import com.google.devtools.ksp.processing.Resolver;
import com.google.devtools.ksp.processing.SymbolProcessor;
import com.google.devtools.ksp.processing.SymbolProcessorEnvironment;
import com.google.devtools.ksp.symbol.KSAnnotated;
import com.google.devtools.ksp.symbol.KSFile;
import dev.tactus.processor.ScheduleCompiler;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Hands each round of KSP to a {@link ScheduleCompiler}. */
final class TactusSymbolProcessor implements SymbolProcessor {
    private final SymbolProcessorEnvironment environment;
    private final ScheduleCompiler compiler;
    private final Messages messages = new Messages();
    private @Nullable KspFrontEnd latest;

    TactusSymbolProcessor(SymbolProcessorEnvironment environment) {
        this.environment = environment;
        Map<String, String> options = new HashMap<>(environment.getOptions());
        // Without the Gradle plug-in's folder, KSP would put them among the resources, and so into the user's jar.
        options.putIfAbsent("tactus.reports", options.containsKey("tactus.gradle.reports") ? "all" : "none");
        this.compiler = new ScheduleCompiler(options);
    }

    @Override
    public ApiFeatures getApiFeatures() {
        return WithContext.FEATURES;
    }

    /** KSP hides context parameters unless it is asked. An older one lacks the interface, and never loads this. */
    private static final class WithContext implements ApiFeatures {
        static final ApiFeatures FEATURES = new WithContext();

        @Override
        public boolean getEnableContextParameters() {
            return true;
        }
    }

    @Override
    public List<KSAnnotated> process(Resolver resolver) {
        KspCompilation compilation = new KspCompilation(resolver);
        KspFrontEnd front = new KspFrontEnd(environment, compilation, messages);
        if (latest == null) {
            front.dependOnEveryFile();
        }
        latest = front;
        List<KSFile> files = Nodes.list(resolver.getNewFiles());
        compiler.round(front, compilation.topLevelIn(files), false);
        new Locals(compilation, messages).reportIn(files);
        return List.of();
    }

    /** KSP tells that a round was the last only after it, when its symbols can still be read. */
    @Override
    public void finish() {
        if (latest != null) {
            compiler.round(latest, List.of(), true);
        }
        messages.printTo(environment.getLogger());
    }

    @Override
    public void onError() {
        finish();
    }
}
