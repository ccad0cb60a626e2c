package dev.tactus.docs;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One declaration or statement of a snippet. Pieces are told apart by their layout, which is safe because a wrong guess
 * does not compile.
 *
 * @param name the name of the type or file, or else empty
 */
record Piece(Kind kind, String name, String source) {
    enum Kind {
        FILE,
        IMPORT,
        TYPE,
        MEMBER,
        STATEMENT
    }

    private static final Pattern END = Pattern.compile("(?m)[;}] *(//.*)?\\n+(?=[^\\s})])");
    private static final Pattern COMMENTS = Pattern.compile("(?m)^\\s*(//|/\\*|\\*).*\\n?");
    private static final Pattern TYPE =
            Pattern.compile("(?m)^(?:@\\w+(?:\\(.*?\\))? )*(?:[a-z-]+ )*(?:class|@?interface|enum|record) (\\w+)");
    private static final Pattern MEMBER =
            Pattern.compile("@|(?:static|private|protected|public|void) |(?!new )[\\w<>\\[\\]]+ \\w+\\(.*\\{");

    static List<Piece> split(String text) {
        if (code(text).startsWith("package ")) {
            Matcher type = TYPE.matcher(text);
            return List.of(new Piece(Kind.FILE, type.find() ? type.group(1) : "package-info", text));
        }
        List<Piece> pieces = new ArrayList<>();
        Matcher end = END.matcher(text);
        for (int start = 0; start < text.length(); ) {
            String piece = text.substring(start, end.find() ? end.end() : text.length());
            pieces.add(of(piece));
            start += piece.length();
        }
        return pieces;
    }

    private static Piece of(String source) {
        String code = code(source);
        Matcher type = TYPE.matcher(code);
        if (type.find()) {
            return new Piece(Kind.TYPE, type.group(1), source);
        }
        if (code.startsWith("import ")) {
            return new Piece(Kind.IMPORT, "", source);
        }
        return new Piece(MEMBER.matcher(code).lookingAt() ? Kind.MEMBER : Kind.STATEMENT, "", source);
    }

    private static String code(String text) {
        return COMMENTS.matcher(text).replaceAll("").strip();
    }
}
