package dev.tactus.processor.declare;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes one line of plain text from a comment. Inline tags and the entities for angle brackets and ampersands are resolved; HTML tags stay as they were written. */
final class Javadoc {
    private static final Pattern PARAGRAPH_END = Pattern.compile("\\n\\s*\\n|(?m:^)\\s*(?:@|<[pP]>)");
    private static final Pattern INLINE_TAG = Pattern.compile("\\{@(\\w+) ?([^{}]*)}");
    private static final Pattern LINK = Pattern.compile("([^ (]*(?:\\([^)]*\\))?) ?(.*)");
    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Cc}\\p{Zl}\\p{Zp}]+");

    private Javadoc() {}

    static String summary(String comment) {
        String text = comment.strip();
        if (text.isEmpty()) {
            return text;
        }
        Matcher end = PARAGRAPH_END.matcher(text);
        String line = SPACE.matcher(end.find() ? text.substring(0, end.start()) : text)
                .replaceAll(" ")
                .replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("&amp;", "&");
        return INLINE_TAG
                .matcher(line)
                .replaceAll(tag -> Matcher.quoteReplacement(
                        tag.group(1).startsWith("link") ? linkText(tag.group(2)) : tag.group(2)))
                .strip();
    }

    /** A link shows its label, or else its target. */
    private static String linkText(String link) {
        Matcher parts = LINK.matcher(link);
        if (parts.matches() && !parts.group(2).isEmpty()) {
            return parts.group(2);
        }
        return (link.startsWith("#") ? link.substring(1) : link).replace('#', '.');
    }
}
