package nuthatch.benchmarks.fuzzer;

/** What is found of a program. */
enum ComparisonResult {
    SAME("same", false),
    DIFFERENT("different", true),
    KNOWN("known to be miscompiled", false),
    REFERENCE_CRASHED("crashed the reference", false),
    /** Generated programs end, so either a VM or the grammar is at fault. */
    UNFINISHED("did not end", true),
    /** Both refuse the program in the same words, so the grammar is at fault. */
    INVALID("did not compile", true);

    final String words;
    final boolean isFault;

    ComparisonResult(String words, boolean isFault) {
        this.words = words;
        this.isFault = isFault;
    }
}
