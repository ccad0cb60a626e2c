package dev.tactus.processor.layout;

import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Statements, and all that the class must declare for them. A method stands before those that it calls, and a field
 * after those that it is made from.
 *
 * @param readsEvent whether the statements name the event of their group
 */
record Fragment(List<Statement> code, List<Declaration> declarations, boolean readsEvent) {
    static final Fragment NOTHING = of(List.of());

    static Fragment of(List<Statement> code) {
        return new Fragment(code, List.of(), false);
    }

    static Fragment of(Statement... code) {
        return of(List.of(code));
    }

    static Fragment line(String format, Object... arguments) {
        return of(Statement.line(format, arguments));
    }

    static Fragment declaring(List<? extends Declaration> declarations) {
        return new Fragment(List.of(), List.copyOf(declarations), false);
    }

    static Fragment declaring(Declaration... declarations) {
        return declaring(List.of(declarations));
    }

    static Fragment join(List<Fragment> fragments) {
        List<Statement> code = new ArrayList<>();
        List<Declaration> declarations = new ArrayList<>();
        boolean readsEvent = false;
        for (Fragment fragment : fragments) {
            code.addAll(fragment.code);
            declarations.addAll(fragment.declarations);
            readsEvent |= fragment.readsEvent;
        }
        return new Fragment(code, declarations, readsEvent);
    }

    static Fragment join(Fragment... fragments) {
        return join(List.of(fragments));
    }

    /** This, or nothing. */
    Fragment onlyIf(boolean wanted) {
        return wanted ? this : NOTHING;
    }

    Fragment readingEvent(boolean reads) {
        return new Fragment(code, declarations, readsEvent || reads);
    }

    /** Its statements inside one other. */
    Fragment inside(Function<List<Statement>, Statement> block) {
        return new Fragment(List.of(block.apply(code)), declarations, readsEvent);
    }

    Fragment inside(CodeBlock head) {
        return inside(body -> Statement.block(head, body));
    }

    /** Its statements as the body of a method, which nothing calls yet. */
    Fragment asMethod(Function<List<Statement>, Declaration.Method> method) {
        return join(declaring(method.apply(code)), declaring(declarations));
    }

    int weight() {
        return Statement.weight(code);
    }

    <T extends Declaration> List<T> all(Class<T> kind) {
        return declarations.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
}
