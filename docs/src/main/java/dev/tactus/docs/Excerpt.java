package dev.tactus.docs;

import java.util.Collections;
import java.util.List;

/** Lines quoted from a file. Indentation and blank lines do not count, and a line of dots skips any number. */
record Excerpt(String text) {
    boolean isIn(String file) {
        List<String> rest = lines(file);
        for (String run : text.split("(?m)^\\s*(// |# )?\\.\\.\\.\\s*$", -1)) {
            List<String> quoted = lines(run);
            int start = Collections.indexOfSubList(rest, quoted);
            if (start < 0) {
                return false;
            }
            rest = rest.subList(start + quoted.size(), rest.size());
        }
        return true;
    }

    private static List<String> lines(String text) {
        return text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    }
}
