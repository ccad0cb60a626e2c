package dev.tactus.processor.report;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a lock file as editors, shells and version control leave it. */
final class LockReader {
    /** Why a file cannot be compared with. Its message completes "The lock file ...". */
    static final class Unreadable extends Exception {
        private static final long serialVersionUID = 1;

        /** What to do with the file, other than replace it. */
        final String remedy;

        private Unreadable(String message, String remedy) {
            super(message);
            this.remedy = remedy;
        }
    }

    private static final int LONGEST_QUOTE = 80;

    /** With the byte-order mark, and the end-of-file mark of DOS tools. */
    private static final Pattern SPACE = Pattern.compile("[\\h\\f\\x{FEFF}\\x1A]+");

    private static final Pattern HEADER = Pattern.compile(LockWriter.MAGIC + " ([1-9][0-9]{0,8})");
    private static final Pattern GROUP = Pattern.compile("\\[(frame|startup|shutdown|(?:event|enter|exit) \\S+)]");
    private static final Pattern SYSTEM =
            Pattern.compile("(\\S+\\.(?:`[^`]+`|\\S+))(?: (\\([^()]+\\)(?: in .+)?|in .+))?");
    private static final Pattern NAME =
            Pattern.compile("[.\\p{javaJavaIdentifierStart}][.\\p{javaJavaIdentifierPart}]*(?:`[^`]+`)?");
    private static final Pattern CONFLICT = Pattern.compile("([<=>|])\\1{6}.*");

    private final List<LockLine> lines = new ArrayList<>();
    private final Map<String, Integer> seenOn = new HashMap<>();
    private boolean hasHeader;
    private String group = "";
    private int number;

    private LockReader() {}

    static List<LockLine> read(byte[] bytes) throws Unreadable {
        LockReader reader = new LockReader();
        for (String line : decode(bytes).lines().toList()) {
            reader.number++;
            reader.read(SPACE.matcher(line).replaceAll(" ").strip());
        }
        if (!reader.hasHeader) {
            throw damaged("it is empty");
        }
        return reader.lines;
    }

    /** Windows PowerShell redirects to UTF-16, with a mark. */
    private static String decode(byte[] bytes) throws Unreadable {
        int mark = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
        try {
            return (mark == 0xFEFF || mark == 0xFFFE ? UTF_16 : UTF_8)
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException e) {
            throw damaged("it is not UTF-8 text");
        }
    }

    private void read(String line) throws Unreadable {
        if (line.isEmpty() || line.startsWith("#")) {
            return;
        }
        if (CONFLICT.matcher(line).matches()) {
            throw damaged("is the mark of a merge conflict", line);
        }
        Matcher heading = GROUP.matcher(line);
        if (!hasHeader) {
            readHeader(line);
        } else if (heading.matches()) {
            group = heading.group(1);
        } else {
            readSystem(line);
        }
    }

    private void readHeader(String line) throws Unreadable {
        Matcher header = HEADER.matcher(line);
        if (!header.matches()) {
            throw damaged("should be \"" + LockWriter.MAGIC + " " + LockWriter.VERSION + "\"", line);
        }
        if (Integer.parseInt(header.group(1)) > LockWriter.VERSION) {
            throw new Unreadable(
                    "is from a newer Tactus: it has format %s, and this one reads format %s"
                            .formatted(header.group(1), LockWriter.VERSION),
                    "Upgrade Tactus");
        }
        hasHeader = true;
    }

    private void readSystem(String line) throws Unreadable {
        Matcher system = SYSTEM.matcher(line);
        if (!system.matches() || !NAME.matcher(system.group(1)).matches()) {
            throw damaged("is neither a system nor a [group]", line);
        }
        if (group.isEmpty()) {
            throw damaged("has no [group] above it", line);
        }
        Integer earlier = seenOn.putIfAbsent(system.group(1), number);
        if (earlier != null) {
            throw damaged("repeats the system of line " + earlier, line);
        }
        lines.add(new LockLine(group, system.group(1), system.group(2) == null ? "" : system.group(2)));
    }

    private Unreadable damaged(String flaw, String line) {
        String quote = line.length() > LONGEST_QUOTE ? line.substring(0, LONGEST_QUOTE) + "..." : line;
        return damaged("line %s, \"%s\", %s".formatted(number, quote.replaceAll("\\p{C}", "?"), flaw));
    }

    private static Unreadable damaged(String flaw) {
        return new Unreadable("is damaged: " + flaw, "Restore it");
    }
}
