package nuthatch.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a script says of itself, in a line {@code BENCH name 12.5 ms result} for each repetition. Quirrel's own
 * benchmarks print the same.
 */
record Timing(double bestMilliseconds, List<String> results) {
    static final String MARK = "BENCH";

    private static final Pattern LINE = Pattern.compile("^" + MARK + " \\S+ (\\S+) ms(.*)$", Pattern.MULTILINE);

    private static final int ROUNDS = 3;

    /** One way to run a script, which gives what that has printed. */
    interface Run {
        String output() throws IOException, InterruptedException;
    }

    /** The median for each way, taken by turns. How far Java has got with compiling differs much between runs. */
    static List<Timing> medians(Run... ways) throws IOException, InterruptedException {
        Timing[][] timings = new Timing[ways.length][ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            for (int way = 0; way < ways.length; way++) {
                timings[way][round] = in(ways[way].output());
                timings[way][round].requireResultsOf(timings[way][0]);
            }
        }
        return Stream.of(timings)
                .map(rounds -> Stream.of(rounds)
                        .sorted(Comparator.comparingDouble(Timing::bestMilliseconds))
                        .toList()
                        .get(ROUNDS / 2))
                .toList();
    }

    static Timing in(String output) {
        double best = Double.POSITIVE_INFINITY;
        List<String> results = new ArrayList<>();
        for (Matcher line = LINE.matcher(output); line.find(); ) {
            best = Math.min(best, Double.parseDouble(line.group(1)));
            results.add(line.group(2).strip());
        }
        if (results.isEmpty()) {
            throw new BadMeasurement("there is no " + MARK + " line in this output:\n" + output);
        }
        return new Timing(best, List.copyOf(results));
    }

    /** This time over that of another run of the same script, which must have computed the same. */
    double over(Timing other) {
        requireResultsOf(other);
        return bestMilliseconds / other.bestMilliseconds;
    }

    private void requireResultsOf(Timing other) {
        if (!results.equals(other.results)) {
            throw new BadMeasurement("the results differ: " + results + " and " + other.results);
        }
    }
}
