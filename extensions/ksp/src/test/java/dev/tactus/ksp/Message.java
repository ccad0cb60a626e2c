package dev.tactus.ksp;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An error or warning. One with no place has an empty file. */
record Message(String file, long line, String text) {
    private static final Pattern TAG = Pattern.compile("\\[tactus:[a-z-]+]");

    /** Empty for one of the compiler's own. */
    Optional<String> tag() {
        return Optional.of(TAG.matcher(text)).filter(Matcher::lookingAt).map(Matcher::group);
    }

    @Override
    public String toString() {
        return file + ":" + line + ": " + text;
    }
}
