package dev.tactus.processor.layout.code;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Statements, and all that the class must declare for them. A method stands before those that it calls, and a field
 * after those that it is made from.
 *
 * @param readsEvent whether the statements name the event of their group
 */
public record Fragment(List<Statement> code, List<Declaration> declarations, boolean readsEvent) {
    public static final Fragment NOTHING = of(List.of());

    public static Fragment of(List<Statement> code) {
        return new Fragment(code, List.of(), false);
    }

    public static Fragment of(Statement... code) {
        return of(List.of(code));
    }

    public static Fragment line(String format, Object... arguments) {
        return of(Statement.line(format, arguments));
    }

    public static Fragment declaring(List<? extends Declaration> declarations) {
        return new Fragment(List.of(), List.copyOf(declarations), false);
    }

    public static Fragment declaring(Declaration... declarations) {
        return declaring(List.of(declarations));
    }

    /** Declares a field of machinery. */
    public static Fragment field(TypeName type, String name, String format, Object... arguments) {
        return declaring(Declaration.Field.machinery(type, name, format, arguments));
    }

    public static Fragment join(List<Fragment> fragments) {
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

    public static Fragment join(Fragment... fragments) {
        return join(List.of(fragments));
    }

    /** This, or nothing. */
    public Fragment onlyIf(boolean wanted) {
        return wanted ? this : NOTHING;
    }

    public Fragment readingEvent(boolean reads) {
        return new Fragment(code, declarations, readsEvent || reads);
    }

    /** Its statements inside one other. */
    public Fragment inside(Function<List<Statement>, Statement> block) {
        return new Fragment(List.of(block.apply(code)), declarations, readsEvent);
    }

    public Fragment inside(CodeBlock head) {
        return inside(body -> Statement.block(head, body));
    }

    /** Its statements as the body of a method, which nothing calls yet. */
    public Fragment asMethod(Function<List<Statement>, Declaration.Method> method) {
        return join(declaring(method.apply(code)), declaring(declarations));
    }

    /** The same for a private method with no parameters. */
    public Fragment asMethod(String name) {
        return asMethod(body -> Declaration.Method.of(Declaration.Access.PRIVATE, name, List.of(), body));
    }

    public int weight() {
        return Statement.weight(code);
    }

    public <T extends Declaration> List<T> all(Class<T> kind) {
        return declarations.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
}
