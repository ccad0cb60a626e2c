package dev.tactus.benchmarks.page;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The performance page of a checkout. Each part's samples are kept in a file, so that one part can be measured again
 * while the page still shows the rest. Only what stands between {@code <!-- results part -->} and {@code <!-- results end -->} is
 * rewritten.
 */
public final class Page {
    private static final String SUFFIX = ".tsv";

    private final Path results;
    private final Path markdown;

    public Page(Path project) {
        results = project.resolve("verification/benchmarks/results");
        markdown = project.resolve("docs/performance.md");
    }

    public void keep(String part, Results measured) throws IOException {
        Files.writeString(Files.createDirectories(results).resolve(part + SUFFIX), measured.toText());
    }

    /** Writes the tables and the chart from all that has been kept, and returns the page's path. */
    public Path write() throws IOException {
        String page = Files.readString(markdown);
        Map<String, Contest> byWork = new HashMap<>();
        try (Stream<Path> files = Files.list(Files.createDirectories(results))) {
            for (Path file : files.filter(each -> each.toString().endsWith(SUFFIX))
                    .sorted()
                    .toList()) {
                Results part = Results.parse(Files.readAllLines(file));
                part.contests.forEach(contest -> byWork.put(contest.work(), contest));
                page = fill(page, file.getFileName().toString().replace(SUFFIX, ""), Table.of(part));
            }
        }
        Files.writeString(markdown, fill(page, "goals", Goals.table(byWork)));
        Files.writeString(markdown.resolveSibling("performance.svg"), Chart.of(byWork));
        return markdown;
    }

    /** A part that the page does not have yet gets a section at its end. */
    private static String fill(String page, String part, String table) {
        String open = "<!-- results " + part + " -->";
        String close = "<!-- results end -->";
        String block = open + "\n\n" + table + "\n";
        int from = page.indexOf(open);
        if (from < 0) {
            return page + "\n## " + part + "\n\n" + block + close + "\n";
        }
        int to = page.indexOf(close, from);
        if (to < 0) {
            throw new IllegalStateException("The page has " + open + " but no " + close + " after it. Put that back.");
        }
        return page.substring(0, from) + block + page.substring(to);
    }
}
