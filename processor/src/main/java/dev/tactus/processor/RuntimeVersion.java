package dev.tactus.processor;

import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Version;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.Compilation;
import java.util.Optional;

/** Generated code calls the runtime's internals, which any release may change. */
final class RuntimeVersion {
    private static final String HOLDER = "dev.tactus.runtime.internal.Version";

    /** The one release that does not say which it is. */
    private static final String FIRST = "0.1.0";

    private RuntimeVersion() {}

    /** The problem of a runtime that is not the processor's own. All roots share it. */
    static Optional<Problem> check(Compilation compilation, Site root) {
        return of(compilation)
                .filter(number -> !number.equals(Version.NUMBER))
                .map(number -> new Problem(
                                Tag.VERSION_MISMATCH,
                                root,
                                "The Tactus processor is version %s, but tactus-runtime is version %s."
                                        .formatted(Version.NUMBER, number),
                                "Give all Tactus artifacts one version, as importing dev.tactus:tactus-bom does.")
                        .about(HOLDER));
    }

    private static Optional<String> of(Compilation compilation) {
        return compilation.find(HOLDER).stream()
                .flatMap(holder -> holder.annotations().stream())
                .filter(annotation -> annotation.qualifiedName().equals(HOLDER + ".Is"))
                .map(annotation -> annotation.value("value").toString())
                .findFirst()
                .or(() -> compilation.find("dev.tactus.runtime.Dispatcher").map(unused -> FIRST));
    }
}
