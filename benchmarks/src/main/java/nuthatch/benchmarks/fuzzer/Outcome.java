package nuthatch.benchmarks.fuzzer;

import java.util.regex.Pattern;

/** How a run has ended, and what it has printed on its two streams. Addresses are masked. */
record Outcome(Ending ending, String output, String errors) {
    private static final Pattern ADDRESS = Pattern.compile("0x(?:0x)?\\p{XDigit}+");

    enum Ending {
        /** By itself, be it with a script error. */
        FINISHED,
        CRASHED,
        /** By the guard against hangs. */
        STOPPED
    }

    Outcome {
        output = ADDRESS.matcher(output).replaceAll("0x?");
        errors = ADDRESS.matcher(errors).replaceAll("0x?");
    }

    /** Whether it ends in the same way, and reports no error that the other does not. */
    boolean failsNoWorseThan(Outcome other) {
        return ending == other.ending
                && errors.lines().filter(line -> line.contains("ERROR")).allMatch(other.errors::contains);
    }

    boolean hasCompiled() {
        return !errors.contains("Failed to compile");
    }
}
