package dev.tactus.processor.collect;

import dev.tactus.processor.declare.Declared;
import dev.tactus.processor.lookup.Method;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The systems and wrappers of one class, in declaration order, superclass first.
 *
 * @param traits what its own annotations, its supertypes' and its bundles' say
 */
public record SystemClass(SourceClass type, Declared traits, List<Entry> systems, List<Entry> arounds) {
    /** A method, and the nearest declaration of it that carries annotations. */
    public record Entry(Method method, SourceFunction annotated) {}

    public boolean isEmpty() {
        return systems.isEmpty() && arounds.isEmpty();
    }

    public Stream<Entry> entries() {
        return Stream.concat(systems.stream(), arounds.stream());
    }

    SystemClass keep(Predicate<Entry> test) {
        return new SystemClass(
                type,
                traits,
                systems.stream().filter(test).toList(),
                arounds.stream().filter(test).toList());
    }
}
