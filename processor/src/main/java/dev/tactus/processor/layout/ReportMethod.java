package dev.tactus.processor.layout;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.layout.code.Declaration;
import dev.tactus.processor.layout.code.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The outline's method that holds the JSON report, so that the inspector needs no file from the build. */
final class ReportMethod {
    /** A constant holds 65,535 bytes, and compilers recurse over the lines of one. */
    private static final int PIECE = 30_000;

    private static final Pattern NOT_ASCII = Pattern.compile("[^\\p{ASCII}]+");

    private ReportMethod() {}

    static Declaration.Method of(String json) {
        // Escaped, the text survives any encoding of sources, and can be cut anywhere.
        String text = NOT_ASCII.matcher(json).replaceAll(match -> escaped(match.group()));
        List<CodeBlock> pieces = new ArrayList<>();
        for (int start = 0; start < text.length(); start += PIECE) {
            pieces.add(CodeBlock.of("$S", text.substring(start, Math.min(text.length(), start + PIECE))));
        }
        Statement body = Statement.line("return new $T[] {$L}", String.class, CodeBlock.join(pieces, ",\n"));
        return Declaration.Method.of(Declaration.Access.OVERRIDE, "report", List.of(), List.of(body))
                .returning(ArrayTypeName.of(String.class));
    }

    /** As the replacement of a match, in which a backslash is doubled. */
    private static String escaped(String text) {
        StringBuilder escaped = new StringBuilder();
        text.chars().forEach(unit -> escaped.append("\\\\u%04x".formatted(unit)));
        return escaped.toString();
    }
}
