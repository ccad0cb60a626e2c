package dev.tactus.benchmarks.run;

import java.awt.Color;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jfree.chart.ChartUtils;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.renderer.category.StandardBarPainter;
import org.jfree.chart.renderer.category.StatisticalBarRenderer;
import org.jfree.data.statistics.DefaultStatisticalCategoryDataset;

/** Draws each contender's ratio to its baseline as a bar, with its error. */
final class Chart {
    /** Okabe and Ito's, which the colour-blind can tell apart. */
    private static final int[] COLOURS = {0x999999, 0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7, 0x56B4E9, 0xD55E00};

    private Chart() {}

    static void draw(Map<String, List<Figures>> results, Path file) throws IOException {
        DefaultStatisticalCategoryDataset data = new DefaultStatisticalCategoryDataset();
        results.forEach((work, all) -> all.forEach(figures -> data.add(
                figures.ratios().getMean(),
                figures.ratios().getN() < 3 ? 0 : figures.ratios().getMeanErrorAt(0.95),
                figures.contender(),
                work)));
        StatisticalBarRenderer bars = new StatisticalBarRenderer();
        bars.setBarPainter(new StandardBarPainter());
        bars.setErrorIndicatorPaint(Color.BLACK);
        bars.setItemMargin(0);
        for (int i = 0; i < data.getRowCount(); i++) {
            bars.setSeriesPaint(i, new Color(COLOURS[i % COLOURS.length]));
        }
        NumberAxis axis = new NumberAxis("Time, as a multiple of the first bar's (shorter is better)");
        CategoryPlot plot = new CategoryPlot(data, new CategoryAxis(), axis, bars);
        plot.setOrientation(PlotOrientation.HORIZONTAL);
        JFreeChart chart = new JFreeChart(plot);
        chart.setBackgroundPaint(Color.WHITE);
        ChartUtils.saveChartAsPNG(file.toFile(), chart, 800, 90 + 20 * data.getRowCount() * data.getColumnCount());
    }
}
