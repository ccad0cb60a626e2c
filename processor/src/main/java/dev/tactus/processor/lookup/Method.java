package dev.tactus.processor.lookup;

import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** One method of a class, with the declarations that it overrides. */
public final class Method {
    /** The most distant first. */
    private final List<SourceFunction> declarations = new ArrayList<>();

    public Method(SourceFunction declared) {
        declarations.add(declared);
    }

    /** The declaration that runs. */
    public SourceFunction element() {
        return declarations.get(declarations.size() - 1);
    }

    public List<SourceFunction> declarations() {
        return declarations;
    }

    public String name() {
        return element().name();
    }

    public boolean isStatic() {
        return element().isStatic();
    }

    public boolean isVoid() {
        return element().signature().result().kind() == SourceType.Kind.VOID;
    }

    /** The nearest declaration that passes the test: an override with no annotations keeps those above it. */
    public Optional<SourceFunction> nearest(Predicate<SourceFunction> test) {
        for (int i = declarations.size() - 1; i >= 0; i--) {
            if (test.test(declarations.get(i))) {
                return Optional.of(declarations.get(i));
            }
        }
        return Optional.empty();
    }

    public boolean hasDefault(int parameter) {
        return declarations.stream()
                .anyMatch(declared -> declared.parameters().get(parameter).hasDefault());
    }

    /** Takes in a declaration from further down the lineage of {@code type}, if it is this same method. */
    boolean absorb(SourceFunction other, SourceClass type) {
        SourceFunction mine = element();
        if (mine.owner().equals(other.owner())) {
            return false;
        }
        if (mine.overrides(other, type) && !mine.owner().isInterface()) {
            // A superclass implements an interface that only a subclass names.
            declarations.add(0, other);
            return true;
        }
        // Two abstract methods from unrelated supertypes are one method, although neither overrides the other.
        boolean replaces = other.overrides(mine, type)
                || other.hides(mine)
                || (other.isAbstract() && mine.isAbstract() && other.matches(mine, type));
        if (replaces) {
            declarations.add(other);
        }
        return replaces;
    }
}
