package dev.tactus.benchmarks.page;

import com.google.common.xml.XmlEscapers;
import com.google.errorprone.annotations.FormatMethod;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** The main comparisons as an SVG of bars, two panels to a row. */
final class Chart {
    static final List<String> WORKS = List.of(
            "100 systems", "1,000 systems",
            "68 systems, hot", "68 systems, 60 Hz",
            "4,096 fighters, hot", "4,096 fighters, 60 Hz",
            "64 fighters, hot", "64 fighters, 60 Hz");

    private static final int PANEL_WIDTH = 440;
    private static final int LABEL_WIDTH = 125;
    private static final int LONGEST_BAR = 205;
    private static final int LINE = 20;

    private final StringBuilder shapes = new StringBuilder();

    private Chart() {}

    static String of(Map<String, Contest> byWork) {
        List<Contest> contests =
                WORKS.stream().map(byWork::get).filter(Objects::nonNull).toList();
        Chart chart = new Chart();
        chart.text(
                16,
                26,
                "",
                "Time of one frame: shorter is better. Each panel has its own scale; whiskers are 95% intervals.");
        int top = 58;
        int bottom = top;
        for (int i = 0; i < contests.size(); i++) {
            top = i % 2 == 0 ? bottom : top;
            bottom = Math.max(bottom, chart.panel(contests.get(i), i % 2 * PANEL_WIDTH, top));
        }
        return String.format(Locale.ROOT, """
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d" role="img"
                    font-family="Helvetica, Arial, sans-serif" font-size="13" fill="#1f2328">
                <title>The time of one frame with Tactus and with its peers</title>
                <rect width="%1$d" height="%2$d" fill="#fff"/>
                %3$s</svg>
                """, 2 * PANEL_WIDTH, bottom - LINE, chart.shapes);
    }

    /** Draws one contest, and returns where the next may begin. */
    private int panel(Contest contest, int left, int top) {
        text(left + 16, top, " font-weight=\"bold\"", contest.work());
        double scale = LONGEST_BAR
                / contest.rounds().keySet().stream()
                        .map(contest::time)
                        .mapToDouble(Chart::upper)
                        .max()
                        .orElseThrow();
        int x = left + LABEL_WIDTH + 8;
        int y = top;
        for (String contender : contest.rounds().keySet()) {
            y += LINE;
            Estimate time = contest.time(contender);
            text(left + LABEL_WIDTH, y, " text-anchor=\"end\"", Labels.of(contender));
            draw(
                    "<rect x=\"%d\" y=\"%d\" width=\"%.1f\" height=\"14\" fill=\"%s\"/>",
                    x, y - 11, time.mean() * scale, contender.equals("tactus") ? "#0969da" : "#afb8c1");
            double lower = Math.max(0, 2 * time.mean() - upper(time));
            draw("<path d=\"M%.1f %d H%.1f\" stroke=\"#1f2328\"/>", x + lower * scale, y - 4, x + upper(time) * scale);
            text(x + (int) (upper(time) * scale) + 6, y, "", new Estimate(time.mean(), Double.NaN).asTime());
        }
        return y + 2 * LINE;
    }

    private static double upper(Estimate time) {
        return time.mean() + (Double.isNaN(time.error()) ? 0 : time.error());
    }

    private void text(int x, int y, String attributes, String text) {
        draw(
                "<text x=\"%d\" y=\"%d\"%s>%s</text>",
                x, y, attributes, XmlEscapers.xmlContentEscaper().escape(text));
    }

    @FormatMethod
    private void draw(String element, Object... values) {
        shapes.append(String.format(Locale.ROOT, element, values)).append('\n');
    }
}
