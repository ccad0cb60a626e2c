package dev.tactus.processor.collect;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.source.SourceClass;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

/** What a schedule's {@code exclude} leaves out. It keeps names, which outlive their round. */
public final class Exclusions {
    private final Set<ClassName> exact = new HashSet<>();
    private final Set<ClassName> labels = new HashSet<>();

    Exclusions(Mirror schedule, Readers readers) {
        for (SourceClass type : readers.bundles().expand(schedule, "exclude").keySet()) {
            exact.add(type.className());
            if (type.isAbstract() && !readers.symbols().isPhase(type)) {
                labels.add(type.className());
            }
        }
    }

    /** Whether it names this phase or bundle, or a bundle around it. */
    public boolean names(ClassName type) {
        return exact.contains(type);
    }

    /** Whether it names this class, or an abstract type above it. */
    public boolean excludes(SourceClass type, Symbols symbols) {
        return exact.contains(type.className()) || !Collections.disjoint(labels, symbols.lineageNames(type));
    }
}
