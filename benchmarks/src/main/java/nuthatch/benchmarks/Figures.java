package nuthatch.benchmarks;

import java.util.List;
import java.util.Locale;

/** A table on the standard output. Rows appear as they are measured. */
final class Figures {
    private static final int LABEL_WIDTH = 36;

    private final List<String> columns;

    Figures(String title, String... columns) {
        this.columns = List.of(columns);
        System.out.println();
        print(title, this.columns);
    }

    /** A table for {@link #timesRow}. */
    static Figures ofTimes(String title) {
        return new Figures(title, "times", "median, ms", "p95, ms", "worst, ms");
    }

    static double geometricMean(List<Double> ratios) {
        return Math.exp(ratios.stream().mapToDouble(Math::log).average().orElse(Double.NaN));
    }

    void timesRow(String label, List<Double> milliseconds) {
        List<Double> times = milliseconds.stream().sorted().toList();
        int count = times.size();
        row(label, count, times.get(count / 2), times.get((int) Math.ceil(count * 0.95) - 1), times.get(count - 1));
    }

    /** A cell that is NaN stays empty. */
    void row(String label, double... cells) {
        String[] texts = new String[cells.length];
        for (int index = 0; index < cells.length; index++) {
            double cell = cells[index];
            texts[index] = Double.isNaN(cell) ? "" : String.format(Locale.ROOT, cell < 20 ? "%.2f" : "%.0f", cell);
        }
        print("  " + label, List.of(texts));
    }

    private void print(String label, List<String> cells) {
        StringBuilder line = new StringBuilder(String.format("%-" + LABEL_WIDTH + "s", label));
        for (int index = 0; index < cells.size(); index++) {
            line.append(String.format("%" + (Math.max(columns.get(index).length(), 6) + 3) + "s", cells.get(index)));
        }
        System.out.println(line);
    }
}
