package dev.tactus.race.weave;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Leads Kotlin's inlined code, such as that of {@code getOrPut}, back to the line of its call. The compiler numbers it
 * beyond the end of the file, and writes the way back in a source map.
 */
final class InlinedLines {
    /** The line of the call, its file, the first inlined line, and how many there are. */
    private static final Pattern RANGE = Pattern.compile("(?m)^(\\d{1,5})#1:(\\d{1,5})(?:,(\\d{1,5}))?$");

    private final Map<Integer, Integer> calls = new HashMap<>();

    InlinedLines(@Nullable String sourceMap) {
        int start = sourceMap == null ? -1 : sourceMap.indexOf("*S KotlinDebug");
        if (sourceMap == null || start < 0) {
            return;
        }
        Matcher range = RANGE.matcher(sourceMap.substring(start));
        while (range.find()) {
            int count = range.group(3) == null ? 1 : Integer.parseInt(range.group(3));
            for (int i = 0; i < count; i++) {
                calls.put(Integer.parseInt(range.group(2)) + i, Integer.valueOf(range.group(1)));
            }
        }
    }

    int inSource(int line) {
        return calls.getOrDefault(line, line);
    }
}
