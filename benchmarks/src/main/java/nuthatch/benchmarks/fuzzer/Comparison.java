package nuthatch.benchmarks.fuzzer;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import nuthatch.benchmarks.fuzzer.Outcome.Ending;

/** Compares two ways to run a program. */
record Comparison(Runner subject, Runner reference) {
    ComparisonResult judge(String program) {
        Outcome actual = subject.run(program);
        return switch (actual.ending()) {
            case CRASHED -> ComparisonResult.DIFFERENT;
            case STOPPED -> ComparisonResult.UNFINISHED;
            case FINISHED -> judge(actual, reference.run(program));
        };
    }

    /**
     * A test for texts that differ as this program does: on the same stream, and without errors of a new sort. Most of
     * what a shrinker tries fails so, and then the reference need not run.
     */
    Predicate<String> differsLike(String program) {
        Outcome original = subject.run(program);
        if (original.ending() == Ending.CRASHED) {
            return text -> subject.run(text).ending() == Ending.CRASHED;
        }
        boolean inErrorsOnly = original.output().equals(reference.run(program).output());
        return text -> {
            Outcome actual = subject.run(text);
            if (!actual.failsNoWorseThan(original)) {
                return false;
            }
            Outcome expected = reference.run(text);
            return actual.output().equals(expected.output()) == inErrorsOnly
                    && judge(actual, expected) == ComparisonResult.DIFFERENT;
        };
    }

    private static ComparisonResult judge(Outcome actual, Outcome expected) {
        if (expected.equals(actual)) {
            return actual.hasCompiled() ? ComparisonResult.SAME : ComparisonResult.INVALID;
        }
        if (expected.ending() == Ending.CRASHED) {
            return ComparisonResult.REFERENCE_CRASHED;
        }
        return expected.ending() == Ending.STOPPED ? ComparisonResult.UNFINISHED : ComparisonResult.DIFFERENT;
    }

    /** The first line that differs on each stream, as comments. */
    String describe(String program) {
        Outcome actual = subject.run(program);
        Outcome expected = reference.run(program);
        return firstDifference(expected, actual, Outcome::output) + firstDifference(expected, actual, Outcome::errors);
    }

    private static String firstDifference(Outcome expected, Outcome actual, Function<Outcome, String> stream) {
        List<String> wanted = stream.apply(expected).lines().toList();
        List<String> printed = stream.apply(actual).lines().toList();
        for (int i = 0; i < Math.max(wanted.size(), printed.size()); i++) {
            if (!lineAt(wanted, i).equals(lineAt(printed, i))) {
                return "// expected: " + lineAt(wanted, i) + "\n// but got:  " + lineAt(printed, i) + "\n";
            }
        }
        return "";
    }

    private static String lineAt(List<String> lines, int index) {
        return index < lines.size() ? lines.get(index) : "(no more lines)";
    }
}
