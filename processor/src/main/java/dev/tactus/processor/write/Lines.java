package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.List;

/** Writes many lines of text as a few constants, since a class holds only 65,535 and each name would take two. */
final class Lines {
    /** A constant holds 65,535 bytes, and a character takes up to three. */
    private static final int MOST_CHARACTERS = 20_000;

    /** Compilers fold a sum of strings by recursion. */
    private static final int MOST_LINES = 200;

    private Lines() {}

    /** Each is a sum of literals, one to a line, which the compiler folds into one constant. */
    static List<CodeBlock> constants(List<String> lines) {
        List<CodeBlock> constants = new ArrayList<>();
        for (int from = 0, to = 0; from < lines.size(); from = to) {
            int length = 0;
            do {
                length += lines.get(to++).length() + 1;
            } while (to < lines.size()
                    && to - from < MOST_LINES
                    && length + lines.get(to).length() < MOST_CHARACTERS);
            constants.add(lines.subList(from, to).stream()
                    .map(line -> CodeBlock.of("$S", line + "\n"))
                    .collect(CodeBlock.joining("\n+ ")));
        }
        return constants;
    }
}
