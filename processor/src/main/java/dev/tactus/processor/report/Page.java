package dev.tactus.processor.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.Set;

/** Makes one HTML file of {@code page.html}, the styles and scripts that it names, and a plan's JSON. */
final class Page {
    private static final String STYLE = "<link rel=\"stylesheet\" href=\"";
    private static final String SCRIPT = "<script type=\"module\" src=\"";
    private static final String DATA = "<script type=\"application/json\" id=\"plan\">";

    private final StringBuilder out = new StringBuilder();
    private final Set<String> modules = new HashSet<>();

    private Page() {}

    static String write(String json) throws IOException {
        Page page = new Page();
        for (String line : read("page.html").split("\n", 0)) {
            page.line(line.strip(), json);
        }
        return page.out.toString();
    }

    private void line(String line, String json) throws IOException {
        if (line.startsWith(STYLE)) {
            out.append("<style>\n").append(read(quoted(line, STYLE.length()))).append("</style>");
        } else if (line.startsWith(SCRIPT)) {
            out.append("<script type=\"module\">\n");
            module(quoted(line, SCRIPT.length()));
            out.append("</script>");
        } else if (line.startsWith(DATA)) {
            // Without a "<", no text of the user's can end the element or open a comment.
            out.append(DATA).append(json.replace("<", "\\u003c")).append("</script>");
        } else {
            out.append(line);
        }
        out.append('\n');
    }

    /**
     * Adds a module behind those that it imports. They then share one scope, so no two may declare the same name. Its
     * imports stand together at its top, and a module in the page may keep its exports.
     */
    private void module(String name) throws IOException {
        if (!modules.add(name)) {
            return;
        }
        String source = read(name);
        int start = 0;
        while (source.startsWith("import ", start)) {
            module(quoted(source, source.indexOf("\"./", start) + "\"./".length()));
            start = source.indexOf(";\n", start) + ";\n".length();
        }
        out.append(source, start, source.length());
    }

    private static String quoted(String text, int start) {
        return text.substring(start, text.indexOf('"', start));
    }

    private static String read(String name) throws IOException {
        try (InputStream in = Page.class.getResourceAsStream("page/" + name)) {
            if (in == null) {
                throw new FileNotFoundException("the processor's jar lacks " + name);
            }
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
