package dev.tactus.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.SystemMethod;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The few shapes of statement that the writers share. */
final class Code {
    static final CodeBlock NOTHING = CodeBlock.of("");
    static final CodeBlock NULL = CodeBlock.of("null");

    private Code() {}

    static CodeBlock statement(String format, Object... arguments) {
        return CodeBlock.of(format + ";\n", arguments);
    }

    static CodeBlock block(CodeBlock head, CodeBlock body) {
        return CodeBlock.of("$L {\n$>$L$<}\n", head, body);
    }

    /** A block with a second clause, such as {@code else} or {@code finally}. */
    static CodeBlock block(CodeBlock head, CodeBlock body, String clause, CodeBlock second) {
        return CodeBlock.of("$L {\n$>$L$<} $L {\n$>$L$<}\n", head, body, clause, second);
    }

    static CodeBlock when(CodeBlock test, CodeBlock body) {
        return block(CodeBlock.of("if ($L)", test), body);
    }

    static CodeBlock tryFinally(CodeBlock body, CodeBlock after) {
        return block(CodeBlock.of("try"), body, "finally", after);
    }

    /** The handler sees what was thrown as {@code e}. */
    static CodeBlock tryCatch(CodeBlock body, CodeBlock handler) {
        return CodeBlock.of("try {\n$>$L$<} catch ($T e) {\n$>$L$<}\n", body, Throwable.class, handler);
    }

    static CodeBlock sequence(CodeBlock... parts) {
        return sequence(Arrays.stream(parts));
    }

    static CodeBlock sequence(Stream<CodeBlock> parts) {
        CodeBlock.Builder all = CodeBlock.builder();
        parts.forEachOrdered(all::add);
        return all.build();
    }

    static CodeBlock commas(Stream<CodeBlock> parts) {
        return parts.collect(CodeBlock.joining(",$W"));
    }

    static CodeBlock classLiterals(List<ClassName> types) {
        return commas(types.stream().map(type -> CodeBlock.of("$T.class", type)));
    }

    /** {@code X.class, "method"} for a system, and {@code P.class, null} for a phase. */
    static CodeBlock target(Member member) {
        return CodeBlock.of(
                "$T.class, $L",
                member.type(),
                member instanceof SystemMethod system
                        ? CodeBlock.of("$S", system.call().method())
                        : NULL);
    }
}
