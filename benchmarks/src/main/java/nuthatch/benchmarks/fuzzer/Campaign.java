package nuthatch.benchmarks.fuzzer;

import static java.util.stream.Collectors.joining;

import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Predicate;
import nuthatch.vm.SourceChecker;
import nuthatch.vm.syntax.Source;

/** Tries the programs of one seed after another, and reports each fault as a script. */
public final class Campaign {
    private final Grammar grammar;
    private final Comparison comparison;

    /** Whether the reference is known to get a program wrong. */
    private final Predicate<String> isKnown;

    private final PrintStream report;

    Campaign(Grammar grammar, Comparison comparison, Predicate<String> isKnown, PrintStream report) {
        this.grammar = grammar;
        this.comparison = comparison;
        this.isKnown = isKnown;
        this.report = report;
    }

    /** Compares our VM with Quirrel's own interpreter. The folder is an empty one, for their files. */
    public static Campaign against(String sq, Path folder, PrintStream report) {
        SourceChecker checker = new SourceChecker(folder);
        return new Campaign(
                Grammar.ofQuirrel(),
                new Comparison(new InProcessRunner(folder), new SqRunner(sq, folder)),
                text -> isMiscompiled(text, checker),
                report);
    }

    private static boolean isMiscompiled(String program, SourceChecker checker) {
        return checker.analyze(new Source(Runner.FILE_NAME, program), null).stream()
                .anyMatch(
                        warning -> warning.code() != null && warning.code().id().equals("miscompiled"));
    }

    public static String programOf(long seed) {
        return Grammar.ofQuirrel().program(seed).text();
    }

    /**
     * Goes on until the programs or the time are used up, and tells whether it has found no fault. Call it on a
     * {@linkplain nuthatch.vm.Quirrel#newThread thread for VMs}.
     */
    public boolean run(long firstSeed, long programs, Duration time) {
        Map<ComparisonResult, Integer> counts = new EnumMap<>(ComparisonResult.class);
        long start = System.nanoTime();
        long done = 0;
        while (done < programs && System.nanoTime() - start < time.toNanos()) {
            counts.merge(attempt(firstSeed + done++), 1, Integer::sum);
        }
        report.printf(
                "%d programs from seed %d in %d s: %s%n",
                done,
                firstSeed,
                Duration.ofNanos(System.nanoTime() - start).toSeconds(),
                counts.entrySet().stream()
                        .map(count -> count.getValue() + " " + count.getKey().words)
                        .collect(joining(", ")));
        return counts.keySet().stream().noneMatch(result -> result.isFault);
    }

    private ComparisonResult attempt(long seed) {
        Fragment program = grammar.program(seed);
        ComparisonResult result = comparison.judge(program.text());
        if (result == ComparisonResult.DIFFERENT) {
            // Only the shrunk program is asked about, or a warning on any other line would hide the difference.
            String shrunk = shrink(program);
            result = isKnown.test(shrunk) ? ComparisonResult.KNOWN : result;
            report.printf("// Seed %d: %s%n%s%n%s%n", seed, result.words, shrunk, comparison.describe(shrunk));
        } else if (result != ComparisonResult.SAME) {
            report.printf("// Seed %d: %s%n", seed, result.words);
        }
        return result;
    }

    private String shrink(Fragment program) {
        Predicate<String> differs = comparison.differsLike(program.text());
        boolean known = isKnown.test(program.text());
        return Shrinker.shrink(program, known ? differs : differs.and(isKnown.negate()))
                .text();
    }
}
