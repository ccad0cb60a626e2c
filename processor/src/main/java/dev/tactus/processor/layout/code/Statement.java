package dev.tactus.processor.layout.code;

import com.palantir.javapoet.CodeBlock;
import java.util.List;

/** A statement of generated code. */
public sealed interface Statement {
    /** About how many plain calls it amounts to in a class file. */
    int weight();

    /** One that ends in a semicolon. {@code note} is the comment behind it, or empty. */
    record Line(CodeBlock code, String note, int weight) implements Statement {
        public static Line of(String format, Object... arguments) {
            return new Line(CodeBlock.of(format, arguments), "", 1);
        }

        public Line noting(String text) {
            return new Line(code, text, weight);
        }

        public Line weighing(int calls) {
            return new Line(code, note, calls);
        }
    }

    /** One with braces: an {@code if}, a loop or a {@code try}, with its further clauses. */
    record Block(List<Clause> clauses, int weight) implements Statement {}

    record Clause(CodeBlock head, List<Statement> body) {}

    static Statement line(String format, Object... arguments) {
        return Line.of(format, arguments);
    }

    static Statement block(CodeBlock head, List<Statement> body) {
        return new Block(List.of(new Clause(head, body)), 1 + weight(body));
    }

    /** A block with a second clause, unless that would be empty. */
    static Statement block(CodeBlock head, List<Statement> body, CodeBlock secondHead, List<Statement> second) {
        return second.isEmpty()
                ? block(head, body)
                : new Block(
                        List.of(new Clause(head, body), new Clause(secondHead, second)),
                        1 + weight(body) + weight(second));
    }

    static Statement when(CodeBlock test, List<Statement> body) {
        return block(CodeBlock.of("if ($L)", test), body);
    }

    /** The handler sees what was thrown as {@code e}. */
    static Statement tryCatch(List<Statement> body, Statement handler) {
        return block(CodeBlock.of("try"), body, CodeBlock.of("catch ($T e)", Throwable.class), List.of(handler));
    }

    static Statement tryFinally(List<Statement> body, Statement after) {
        return block(CodeBlock.of("try"), body, CodeBlock.of("finally"), List.of(after));
    }

    static int weight(List<Statement> statements) {
        int weight = 0;
        for (Statement statement : statements) {
            weight += statement.weight();
        }
        return weight;
    }
}
