package dev.tactus.processor.read;

import java.util.List;
import java.util.function.Predicate;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/**
 * The systems and wrappers of one class, in declaration order, superclass first.
 *
 * @param traits what the class's own annotations say
 */
record SystemClass(TypeElement type, Declared traits, List<Entry> systems, List<Entry> arounds) {
    /** A method, and the declaration of it that carries its annotations. */
    record Entry(Method method, ExecutableElement annotated) {}

    boolean isEmpty() {
        return systems.isEmpty() && arounds.isEmpty();
    }

    SystemClass keep(Predicate<Entry> test) {
        return new SystemClass(
                type,
                traits,
                systems.stream().filter(test).toList(),
                arounds.stream().filter(test).toList());
    }
}
