package dev.tactus.processor.bind;

import dev.tactus.processor.source.SourceType;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Kotlin's rule for null, which Java's subtyping knows nothing of. */
final class KotlinNulls {
    private KotlinNulls() {}

    /** Whether a value may be null, or hold null, where a type that was written in Kotlin says that it is not. */
    static boolean leak(SourceType given, SourceType wanted) {
        if (wanted.kind() == SourceType.Kind.VARIABLE) {
            return false;
        }
        if (given.isNullable() && !wanted.isNullable()) {
            return true;
        }
        List<SourceType> asked = wanted.arguments();
        if (asked.isEmpty()) {
            return false;
        }
        List<SourceType> held =
                given.viewAs(wanted.qualifiedName()).map(SourceType::arguments).orElse(List.of());
        return held.size() == asked.size()
                && IntStream.range(0, held.size())
                        .anyMatch(i -> read(asked.get(i))
                                .flatMap(out -> read(held.get(i)).filter(in -> leak(in, out)))
                                .isPresent());
    }

    /** What can be read through a type argument. Java's view does not tell whether an {@code Any} is read or written. */
    private static Optional<SourceType> read(SourceType argument) {
        return argument.readBound().filter(unused -> !argument.qualifiedName().equals(Object.class.getName()));
    }
}
