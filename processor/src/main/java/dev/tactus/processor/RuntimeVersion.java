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

    private RuntimeVersion() {}

    /** The problem of a runtime that is not the processor's own. All roots share it. */
    static Optional<Problem> check(Compilation compilation, Site root) {
        Optional<String> number = compilation.find(HOLDER).stream()
                .flatMap(holder -> holder.annotations().stream())
                .filter(annotation -> annotation.qualifiedName().equals(HOLDER + ".Is"))
                .map(annotation -> annotation.value("value").toString())
                .findFirst();
        if (number.equals(Optional.of(Version.NUMBER))
                || compilation.find("dev.tactus.runtime.Dispatcher").isEmpty()) {
            return Optional.empty();
        }
        String cause = "The Tactus processor is version %s, but tactus-runtime %s."
                .formatted(
                        Version.NUMBER,
                        number.map(found -> "is version " + found).orElse("states no version"));
        String fix = "Give all Tactus artifacts one version, as importing dev.tactus:tactus-bom does.";
        return Optional.of(new Problem(Tag.VERSION_MISMATCH, root, cause, fix).about(HOLDER));
    }
}
