package dev.tactus.processor.declare;

import dev.tactus.SerialOnly;
import dev.tactus.Shared;
import dev.tactus.processor.lookup.Method;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.Safety;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceType;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Reads what the race check must know of a value: which threads may use it, and whether it has anything to write. */
public final class SafetyReader {
    private SafetyReader() {}

    /** What the nearest {@code @Shared} or {@code @SerialOnly} of a type says. */
    public static Safety of(SourceType type, Symbols symbols) {
        return type.isPrimitive()
                ? Safety.SHARED
                : strictest(nearest(symbols.lineage(type), symbols)).orElse(Safety.PLAIN);
    }

    /** An override keeps the mark of the accessor above it. */
    public static Optional<Safety> declaredOn(Method accessor, Symbols symbols) {
        return strictest(nearest(accessor.declarations(), symbols));
    }

    public static Optional<Safety> declaredOn(Declaration element) {
        if (Mirror.isOn(element, SerialOnly.class)) {
            return Optional.of(Safety.SERIAL_ONLY);
        }
        return Mirror.isOn(element, Shared.class) ? Optional.of(Safety.SHARED) : Optional.empty();
    }

    /** The marked declarations, of supertypes or in them, that no marked one lies below. */
    public static List<Declaration> nearest(Collection<? extends Declaration> inherited, Symbols symbols) {
        return symbols.nearest(inherited.stream()
                .filter(each -> declaredOn(each).isPresent())
                .map(Declaration.class::cast)
                .toList());
    }

    private static Optional<Safety> strictest(List<Declaration> marked) {
        return marked.stream()
                .flatMap(each -> declaredOn(each).stream())
                .max(Comparator.comparing(safety -> safety == Safety.SERIAL_ONLY));
    }
}
