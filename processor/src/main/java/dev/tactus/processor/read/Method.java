package dev.tactus.processor.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;

/** One method of a type, with the declarations that it overrides. */
final class Method {
    /** The most distant first. */
    private final List<ExecutableElement> declarations = new ArrayList<>();

    Method(ExecutableElement declared) {
        declarations.add(declared);
    }

    /** The declaration that runs. */
    ExecutableElement element() {
        return declarations.get(declarations.size() - 1);
    }

    List<ExecutableElement> declarations() {
        return declarations;
    }

    String name() {
        return element().getSimpleName().toString();
    }

    boolean isStatic() {
        return Symbols.isStatic(element());
    }

    /** The nearest declaration that passes the test: an override with no annotations keeps those above it. */
    Optional<ExecutableElement> nearest(Predicate<ExecutableElement> test) {
        return declarations.stream().filter(test).reduce((far, near) -> near);
    }

    /** Takes in a declaration from further down the lineage of {@code type}, if it is this same method. */
    boolean absorb(ExecutableElement other, TypeElement type, Symbols symbols) {
        ExecutableElement mine = element();
        if (symbols.elements.overrides(mine, other, type)
                && !Symbols.owner(mine).getKind().isInterface()) {
            // A superclass implements an interface that only a subclass names.
            declarations.add(0, other);
            return true;
        }
        boolean replaces = symbols.elements.overrides(other, mine, type)
                || symbols.elements.hides(other, mine)
                || isTwin(other, type, symbols);
        if (replaces) {
            declarations.add(other);
        }
        return replaces;
    }

    /** Two abstract methods from unrelated supertypes are one method, although neither overrides the other. */
    private boolean isTwin(ExecutableElement other, TypeElement type, Symbols symbols) {
        DeclaredType in = (DeclaredType) type.asType();
        return other.getModifiers().contains(Modifier.ABSTRACT)
                && element().getModifiers().contains(Modifier.ABSTRACT)
                && symbols.types.isSubsignature((ExecutableType) symbols.types.asMemberOf(in, other), (ExecutableType)
                        symbols.types.asMemberOf(in, element()));
    }
}
