package nuthatch.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a script says of itself, in a line {@code BENCH name 12.5 ms result} for each repetition. Quirrel's own
 * benchmarks print the same.
 */
record Timing(double bestMilliseconds, List<String> results) {
    static final String MARK = "BENCH";

    private static final Pattern LINE = Pattern.compile("^" + MARK + " \\S+ (\\S+) ms(.*)$", Pattern.MULTILINE);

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
        if (!results.equals(other.results)) {
            throw new BadMeasurement("the results differ: " + results + " and " + other.results);
        }
        return bestMilliseconds / other.bestMilliseconds;
    }
}
