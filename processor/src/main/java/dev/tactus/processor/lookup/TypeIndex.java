package dev.tactus.processor.lookup;

import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Items by their types, so that a parameter is tried against the few that can fit it and not against all. */
public final class TypeIndex<T> {
    private final Symbols symbols;
    private final List<T> all = new ArrayList<>();
    private final Map<SourceClass, List<T>> byClass = new HashMap<>();
    private final List<T> others = new ArrayList<>();

    public TypeIndex(Symbols symbols) {
        this.symbols = symbols;
    }

    public void add(SourceType type, T item) {
        all.add(item);
        if (type.kind() != SourceType.Kind.CLASS) {
            others.add(item);
            return;
        }
        symbols.lineage(type)
                .forEach(each -> byClass.computeIfAbsent(each, unused -> new ArrayList<>())
                        .add(item));
    }

    public List<T> all() {
        return all;
    }

    /** At least all whose type can be assigned to this one. */
    public List<T> candidates(SourceType wanted) {
        return wanted.kind() == SourceType.Kind.CLASS
                ? candidates(wanted.sourceClass().orElseThrow())
                : all;
    }

    public List<T> candidates(SourceClass wanted) {
        if (Symbols.is(wanted, Object.class)) {
            return all;
        }
        List<T> found = byClass.getOrDefault(wanted, List.of());
        return others.isEmpty()
                ? found
                : Stream.concat(found.stream(), others.stream()).toList();
    }
}
