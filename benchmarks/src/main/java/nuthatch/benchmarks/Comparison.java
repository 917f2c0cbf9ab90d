package nuthatch.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Runs scripts that report a {@link Timing} in several ways, and prints each way's time over that of the first. */
final class Comparison {
    interface Runner {
        /** What the script has printed. */
        String outputOf(Path script) throws IOException, InterruptedException;
    }

    record Way(String name, Runner runner) {
        private Timing.Run of(Path script) {
            return () -> runner.outputOf(script);
        }
    }

    private final List<Way> ways;

    Comparison(Way baseline, Way... others) {
        ways = Stream.concat(Stream.of(baseline), Stream.of(others)).toList();
    }

    void print(String title, List<Path> scripts) throws IOException, InterruptedException {
        Figures figures = new Figures(title, columns());
        List<List<Timing>> rows = new ArrayList<>();
        for (Path script : scripts) {
            List<Timing> row =
                    Timing.medians(ways.stream().map(way -> way.of(script)).toArray(Timing.Run[]::new));
            figures.row(Bench.nameOf(script), cells(row));
            rows.add(row);
        }
        figures.row("geometric mean", means(rows));
    }

    private String[] columns() {
        Stream<String> others = ways.stream().skip(1).flatMap(way -> Stream.of(way.name() + ", ms", "ratio"));
        return Stream.concat(Stream.of(ways.get(0).name() + ", ms"), others).toArray(String[]::new);
    }

    private static double[] cells(List<Timing> row) {
        Timing baseline = row.get(0);
        DoubleStream.Builder cells = DoubleStream.builder().add(baseline.bestMilliseconds());
        for (Timing other : row.subList(1, row.size())) {
            cells.add(other.bestMilliseconds()).add(other.over(baseline));
        }
        return cells.build().toArray();
    }

    private double[] means(List<List<Timing>> rows) {
        DoubleStream.Builder cells = DoubleStream.builder().add(Double.NaN);
        for (int way = 1; way < ways.size(); way++) {
            List<Double> ratios = new ArrayList<>();
            for (List<Timing> row : rows) {
                ratios.add(row.get(way).over(row.get(0)));
            }
            cells.add(Double.NaN).add(Figures.geometricMean(ratios));
        }
        return cells.build().toArray();
    }
}
